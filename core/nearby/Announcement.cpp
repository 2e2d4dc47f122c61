#include "core/nearby/Announcement.h"

namespace diorama {

QString fitToShow(const QString& text) {
    const auto isUnfit = [](QChar character) {
        const char16_t code = character.unicode();
        return character.category() == QChar::Other_Control || (code >= 0x202a && code <= 0x202e) ||
               (code >= 0x2066 && code <= 0x2069);
    };
    return text.simplified().removeIf(isUnfit).simplified();
}

} // namespace diorama
