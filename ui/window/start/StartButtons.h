// What can be clicked on the start screen. Enter presses each, as Space does. All their texts are plain.
#pragma once

#include <QAbstractButton>

namespace diorama {

/// It has a rounded plate, which shows the pointer and the keyboard's focus.
class StartButton : public QAbstractButton {
protected:
    StartButton(const QString& title, const QString& detail);

    void paintPlate(QPainter& painter, const QBrush& resting) const;
    void keyPressEvent(QKeyEvent* event) override;
};

/// A picture above a title and a description.
class StartCard : public StartButton {
public:
    static constexpr QSize pictureSize{240, 140};

    /// With no picture it shows a plus.
    StartCard(const QString& title, const QString& description, QImage picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
};

/// An icon, a title, and under that a quiet detail, if any. Both are shortened to fit.
class StartRow : public StartButton {
public:
    StartRow(const QString& iconName, const QString& title, const QString& detail = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace diorama
