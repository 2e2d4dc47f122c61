#include "core/import/FileFormats.h"

#include "core/base/Text.h"
#include "core/scene/Field.h"

namespace diorama {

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
