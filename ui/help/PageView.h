// Shows one page of the manual, follows its links, and remembers the way back.
#pragma once

#include <QTextBrowser>

namespace diorama {

class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    /// Without an anchor.
    const QUrl& page() const { return m_page; }
    void goTo(const QUrl& place);
    bool canGoBack() const { return !m_before.isEmpty(); }
    bool canGoForward() const { return !m_after.isEmpty(); }
    void backward() override;
    void forward() override;

    /// Marks the words wherever they stand, on later pages too.
    void highlight(const QString& words);
    /// Scrolls on to the next marked word, unless one is in sight.
    void revealHighlight();

signals:
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// The position is that of the text at the top, which holds when the window is resized.
    struct Spot {
        QUrl page;
        int position = 0;
    };

    Spot presentSpot() const;
    void step(QList<Spot>& from, QList<Spot>& to);
    void load(const QUrl& page);
    void fitPicturesIn(QTextDocument& text);
    void scrollTo(int position);

    QUrl m_page;
    QString m_words;
    QList<Spot> m_before;
    QList<Spot> m_after;
    int m_pictureWidth = 0;
};

} // namespace diorama
