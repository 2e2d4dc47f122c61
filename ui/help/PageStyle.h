// The look of a page of the manual. Qt's Markdown reader takes no style sheet, so the formats are set here.
#pragma once

class QPalette;
class QTextDocument;
class QUrl;

namespace diorama {

/// A link to a file of the repository that is no page, such as a script, becomes plain text.
void stylePage(QTextDocument& document, const QUrl& page, const QPalette& palette);

/// Shrinks each picture that is wider than `width`. `pixelRatio` is the screen's.
void fitPictures(QTextDocument& document, const QUrl& page, int width, double pixelRatio);

} // namespace diorama
