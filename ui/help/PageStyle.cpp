#include "ui/help/PageStyle.h"

#include "ui/help/Manual.h"

#include <QImage>
#include <QPalette>
#include <QTextCursor>
#include <QTextTable>

namespace diorama {
namespace {

/// Cursors keep their places when a new format joins or splits fragments.
QList<QTextCursor> selectionsIn(QTextDocument& document, bool (QTextCharFormat::*isWanted)() const) {
    QList<QTextCursor> selections;
    for (const QTextFragment& fragment : fragmentsIn(document, isWanted)) {
        selections.append(QTextCursor(&document));
        selections.last().setPosition(fragment.position());
        selections.last().setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
    }
    return selections;
}

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    constexpr int gap = 10;
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    // A height in proportion would leave a gap under a picture.
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    if (isCodeLine(block)) {
        format.setLineHeight(0, QTextBlockFormat::SingleHeight);
        format.setNonBreakableLines(false);
        format.setBackground(palette.alternateBase());
        format.setTopMargin(isCodeLine(block.previous()) ? 0 : gap);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : gap);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 3 * gap);
        format.setBottomMargin(gap);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(block.textList() ? gap / 2 : gap);
        format.setBottomMargin(format.topMargin());
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(row == 0 ? palette.dark() : palette.mid());
            cell.setFormat(look);
        }
    }
}

} // namespace

void stylePage(QTextDocument& document, const QUrl& page, const QPalette& palette) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, palette);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette);
        }
    }
    for (QTextCursor& link : selectionsIn(document, &QTextCharFormat::isAnchor)) {
        QTextCharFormat format = link.charFormat();
        const QUrl target = page.resolved(QUrl(format.anchorHref()));
        const bool leadsSomewhere = isManualPage(target) || target.scheme() == u"https";
        format.setAnchor(leadsSomewhere);
        format.setAnchorHref(leadsSomewhere ? target.toString() : QString());
        format.setForeground(leadsSomewhere ? palette.link() : palette.text());
        format.setFontUnderline(false);
        link.setCharFormat(format);
    }
}

void fitPictures(QTextDocument& document, const QUrl& page, int width, double pixelRatio) {
    for (QTextCursor& selection : selectionsIn(document, &QTextCharFormat::isImageFormat)) {
        QTextImageFormat format = selection.charFormat().toImageFormat();
        const QImage whole(manualFile(page.resolved(QUrl(format.name()))));
        if (whole.isNull()) {
            continue;
        }
        const int shownWidth = std::min(width, whole.width());
        // Left to the painter, the small text in a screenshot would become ragged.
        QImage fitted = whole.scaledToWidth(qRound(shownWidth * pixelRatio), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(pixelRatio);
        document.addResource(QTextDocument::ImageResource, QUrl(format.name()), fitted);
        format.setWidth(shownWidth);
        format.setHeight(fitted.height() / pixelRatio);
        selection.setCharFormat(format);
    }
}

} // namespace diorama
