#include "ui/help/Manual.h"

#include <QDir>
#include <QFile>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace diorama {
namespace {

QString anchorOf(const QString& heading) {
    QString anchor;
    for (const QChar letter : heading.trimmed().toLower()) {
        if (letter.isLetterOrNumber() || letter == u'-' || letter == u'_') {
            anchor += letter;
        } else if (letter == u' ') {
            anchor += u'-';
        }
    }
    return anchor;
}

QString groupOfRow(const QTextTable& table, int row) {
    const auto textAt = [&](int line, int column) {
        return table.cellAt(line, column).firstCursorPosition().block().text();
    };
    while (row > 0 && (table.columns() < 2 || !textAt(row, 1).isEmpty())) {
        --row;
    }
    return row > 0 ? textAt(row, 0) : QString();
}

QList<ManualEntry> readContents() {
    const QUrl readme = manualUrl("README.md");
    QTextDocument document;
    readManualPage(readme, document);
    QList<ManualEntry> contents{{"Diorama", readme}};
    const auto isUnlisted = [&](const QUrl& page) {
        return std::ranges::find(contents, page, &ManualEntry::place) == contents.end();
    };
    QTextCursor cursor(&document);
    for (const QTextFragment& link : fragmentsIn(document, &QTextCharFormat::isAnchor)) {
        cursor.setPosition(link.position());
        const QUrl page = readme.resolved(QUrl(link.charFormat().anchorHref()));
        const QTextTable* table = cursor.currentTable();
        if (table && table->cellAt(cursor).column() == 0 && !page.hasFragment() && isManualPage(page) &&
            isUnlisted(page)) {
            contents.append({link.text(), page, groupOfRow(*table, table->cellAt(cursor).row())});
        }
    }
    for (const QString& name : QDir(manualFile(manualUrl("docs"))).entryList({"*.md"})) {
        if (const QUrl page = manualUrl("docs/" + name); isUnlisted(page)) {
            readManualPage(page, document);
            contents.append({document.firstBlock().text(), page});
        }
    }
    return contents;
}

} // namespace

QUrl manualUrl(const QString& path) {
    return {"qrc:/manual/" + path};
}

QString manualFile(const QUrl& place) {
    return u':' + place.path();
}

bool isManualPage(const QUrl& place) {
    return place.scheme() == u"qrc" && place.path().endsWith(u".md") && QFile::exists(manualFile(place));
}

void readManualPage(const QUrl& page, QTextDocument& document) {
    QFile file(manualFile(page));
    const QByteArray text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    document.setMarkdown(QString::fromUtf8(text),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

const QList<ManualEntry>& manualContents() {
    static const QList<ManualEntry> contents = readContents();
    return contents;
}

QList<ManualHeading> headingsIn(const QTextDocument& document) {
    QList<ManualHeading> headings;
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            const QString anchor = anchorOf(block.text());
            const int earlier = uses[anchor]++;
            headings.append({block, earlier == 0 ? anchor : anchor + u'-' + QString::number(earlier)});
        }
    }
    return headings;
}

QList<QTextFragment> fragmentsIn(const QTextDocument& document, bool (QTextCharFormat::*isWanted)() const) {
    QList<QTextFragment> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            if ((run.fragment().charFormat().*isWanted)()) {
                fragments.append(run.fragment());
            }
        }
    }
    return fragments;
}

} // namespace diorama
