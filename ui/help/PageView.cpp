#include "ui/help/PageView.h"

#include "ui/help/Manual.h"
#include "ui/help/PageStyle.h"
#include "ui/widgets/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QScrollBar>

namespace diorama {
namespace {

constexpr int pageMargin = 24;
constexpr int maxPageWidth = 900;
constexpr qsizetype maxSpots = 100;

} // namespace

PageView::PageView() {
    setOpenLinks(false);
    // Or the text's width would depend on its length, and that on the width of its pictures.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& target) {
        if (isManualPage(target)) {
            goTo(target);
        } else {
            QDesktopServices::openUrl(target);
        }
    });
}

void PageView::goTo(const QUrl& place) {
    if (!m_page.isEmpty()) {
        m_before.append(presentSpot());
        m_before.remove(0, std::max<qsizetype>(m_before.size() - maxSpots, 0));
    }
    m_after.clear();
    load(place.adjusted(QUrl::RemoveFragment));
    const QList<ManualHeading> headings = headingsIn(*document());
    const auto found = std::ranges::find(headings, place.fragment(), &ManualHeading::anchor);
    scrollTo(found == headings.end() ? 0 : found->block.position());
    emit moved();
}

void PageView::backward() {
    step(m_before, m_after);
}

void PageView::forward() {
    step(m_after, m_before);
}

void PageView::highlight(const QString& words) {
    m_words = words;
    QColor tint = warningColor;
    tint.setAlphaF(0.4F);
    QList<ExtraSelection> marks;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        // One letter stands everywhere.
        QTextCursor found = word.size() > 1 ? document()->find(word) : QTextCursor();
        for (; !found.isNull(); found = document()->find(word, found)) {
            marks.append({found, {}});
            marks.last().format.setBackground(tint);
        }
    }
    std::ranges::sort(marks, {}, [](const ExtraSelection& mark) { return mark.cursor.position(); });
    setExtraSelections(marks);
}

void PageView::revealHighlight() {
    for (const ExtraSelection& mark : extraSelections()) {
        if (const QRect place = cursorRect(mark.cursor); place.top() >= 0) {
            if (place.bottom() > viewport()->height()) {
                verticalScrollBar()->setValue(verticalScrollBar()->value() + place.top() - height() / 3);
            }
            return;
        }
    }
}

void PageView::resizeEvent(QResizeEvent* event) {
    const int position = presentSpot().position;
    const int spare = std::max(width() - maxPageWidth, 0) / 2;
    setViewportMargins(spare, 0, spare, 0);
    QTextBrowser::resizeEvent(event);
    if (m_pictureWidth != viewport()->width()) {
        fitPicturesIn(*document());
        scrollTo(position);
    }
}

void PageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_page.isEmpty()) {
        stylePage(*document(), m_page, palette());
    }
}

PageView::Spot PageView::presentSpot() const {
    return {m_page, verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({0, pageMargin}).position()};
}

void PageView::step(QList<Spot>& from, QList<Spot>& to) {
    if (!from.isEmpty()) {
        to.append(presentSpot());
        const Spot spot = from.takeLast();
        load(spot.page);
        scrollTo(spot.position);
        emit moved();
    }
}

void PageView::load(const QUrl& page) {
    if (std::exchange(m_page, page) == page) {
        return;
    }
    // It is styled before it is shown, or each format would lay it out anew.
    auto* text = new QTextDocument(this);
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * 1.15);
    text->setDefaultFont(reading);
    text->setUndoRedoEnabled(false);
    readManualPage(page, *text);
    text->setDocumentMargin(pageMargin);
    stylePage(*text, page, palette());
    fitPicturesIn(*text);
    setExtraSelections({});
    // The first document is Qt's own to delete.
    if (document()->parent() == this) {
        document()->deleteLater();
    }
    setDocument(text);
    highlight(m_words);
}

void PageView::fitPicturesIn(QTextDocument& text) {
    m_pictureWidth = viewport()->width();
    fitPictures(text, m_page, std::max(m_pictureWidth - 2 * pageMargin, 1), devicePixelRatio());
}

void PageView::scrollTo(int position) {
    // Qt lays out a long page bit by bit, and the scroll bar would not reach that far yet.
    document()->documentLayout()->blockBoundingRect(document()->lastBlock());
    verticalScrollBar()->setMaximum(std::max(int(document()->size().height()) - viewport()->height(), 0));
    QTextCursor cursor(document());
    cursor.setPosition(position);
    setTextCursor(cursor);
    const int top = verticalScrollBar()->value() + cursorRect(cursor).top();
    verticalScrollBar()->setValue(position == 0 ? 0 : top - pageMargin + 4);
}

} // namespace diorama
