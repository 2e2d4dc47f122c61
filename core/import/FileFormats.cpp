#include "core/import/FileFormats.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/scene/Field.h"

namespace diorama {
namespace {

QStringList suffixesWhere(bool FileFormat::*trait) {
    QStringList suffixes;
    for (const FileFormat& format : fileFormats) {
        if (format.*trait) {
            suffixes.append(toQString(format.suffix));
        }
    }
    return suffixes;
}

/// Of two or more words: `a, b or c`.
QString joinedWithOr(QStringList words) {
    const QString last = words.takeLast();
    return Text::tr("%1 or %2").arg(words.join(", "), last);
}

} // namespace

const FileFormat* fileFormatOf(const QString& path) {
    const std::string suffix = suffixOf(path).toStdString();
    const auto* found = std::ranges::find(fileFormats, std::string_view(suffix), &FileFormat::suffix);
    return found == fileFormats.end() ? nullptr : found;
}

QStringList importSuffixes() {
    return suffixesWhere(&FileFormat::isRead);
}

QStringList exportSuffixes() {
    return suffixesWhere(&FileFormat::isWritten);
}

bool isSceneFile(const QString& path) {
    const FileFormat* format = fileFormatOf(path);
    return format && format->isScene;
}

bool statesItsSpace(const QString& path) {
    const FileFormat* format = fileFormatOf(path);
    return !format || !format->usualSpace;
}

SourceSpace usualSpaceOf(const QString& path) {
    const FileFormat* format = fileFormatOf(path);
    return format ? format->usualSpace.value_or(SourceSpace()) : SourceSpace();
}

QString namesOfFormatsWithoutSpace() {
    QStringList names;
    for (const FileFormat& format : fileFormats) {
        if (format.usualSpace) {
            names.append(format.name);
        }
    }
    return joinedWithOr(names);
}

QString ExportChoices::suffixesInWords() const {
    QStringList dotted;
    for (const QString& suffix : suffixes) {
        dotted.append(u'.' + suffix);
    }
    return joinedWithOr(dotted);
}

ExportChoices exportChoices() {
    ExportChoices choices;
    for (const FileFormat& format : fileFormats) {
        if (format.isWritten && !format.isScene) {
            choices.suffixes.append(toQString(format.suffix));
            choices.filters.append(Text::tr(format.exportFilter));
        }
    }
    return choices;
}

Result<SourceSpace> parseSourceSpace(QString unit, const QString& up) {
    const auto* named = std::ranges::find(lengthUnits, unit.toLower(),
                                          [](LengthUnit known) { return QString(known.symbol); });
    const float metres = named == lengthUnits.end() ? unit.replace(u',', u'.').toFloat() : named->metres;
    if (!check(Field::SourceUnit, metres)) {
        return failure(Text::tr("\"unit\" needs m, cm, mm, in, ft, or a length in metres"));
    }
    if (up.toLower() != u"y" && up.toLower() != u"z") {
        return failure(Text::tr("\"up\" needs y or z"));
    }
    return SourceSpace{metres, up.toLower() == u"z"};
}

} // namespace diorama
