// The README and the pages under docs/, which are built into the program.
//
// A place in the manual is a URL such as `qrc:/manual/docs/land.md#scatter`, so the pages' own relative links
// lead to the same places as they do in the repository.
#pragma once

#include <QList>
#include <QTextBlock>
#include <QUrl>

class QTextDocument;

namespace diorama {

/// `path` is from the repository's root, as in `docs/land.md`.
QUrl manualUrl(const QString& path);
/// The resource's name, for QFile.
QString manualFile(const QUrl& place);
bool isManualPage(const QUrl& place);

/// Fills the document with the page, unstyled.
void readManualPage(const QUrl& page, QTextDocument& document);

struct ManualEntry {
    QString title;
    QUrl place;
    /// The heading that it stands under, if any. In the README, that is a row with only its first cell
    /// filled.
    QString group;
};

/// The README, then the pages as its tables list them, and then any that it leaves out.
const QList<ManualEntry>& manualContents();

struct ManualHeading {
    QTextBlock block;
    /// What follows the # in a link to it, by GitHub's rule.
    QString anchor;
};

QList<ManualHeading> headingsIn(const QTextDocument& document);

/// The runs of text whose format is of some sort, such as the links.
QList<QTextFragment> fragmentsIn(const QTextDocument& document, bool (QTextCharFormat::*isWanted)() const);

} // namespace diorama
