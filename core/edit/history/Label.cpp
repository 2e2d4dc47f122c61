#include "core/edit/history/Label.h"

#include "core/base/Text.h"

#include <array>

namespace diorama {
namespace {

struct VerbInfo {
    std::string_view name;
    const char* pattern;
};

constexpr std::array<VerbInfo, size_t(lastVerb) + 1> verbTable{{
    {"change", QT_TRANSLATE_NOOP("diorama::Text", "Change %1")},
    {"add", QT_TRANSLATE_NOOP("diorama::Text", "Add %1")},
    {"duplicate", QT_TRANSLATE_NOOP("diorama::Text", "Duplicate %1")},
    {"delete", QT_TRANSLATE_NOOP("diorama::Text", "Delete %1")},
    {"move", QT_TRANSLATE_NOOP("diorama::Text", "Move %1")},
    {"rotate", QT_TRANSLATE_NOOP("diorama::Text", "Rotate %1")},
    {"scale", QT_TRANSLATE_NOOP("diorama::Text", "Scale %1")},
    {"place", QT_TRANSLATE_NOOP("diorama::Text", "Place %1")},
    {"set", QT_TRANSLATE_NOOP("diorama::Text", "Set %2 of %1")},
    {"rename", QT_TRANSLATE_NOOP("diorama::Text", "Rename %1")},
    {"reparent", QT_TRANSLATE_NOOP("diorama::Text", "Reparent %1")},
    {"reorder", QT_TRANSLATE_NOOP("diorama::Text", "Reorder %1")},
    {"open", QT_TRANSLATE_NOOP("diorama::Text", "Open %1")},
    {"merge", QT_TRANSLATE_NOOP("diorama::Text", "Merge offline work on %1")},
    {"revert", QT_TRANSLATE_NOOP("diorama::Text", "Revert a change to %1")},
    {"useMine", QT_TRANSLATE_NOOP("diorama::Text", "Use own version of %1")},
    {"takeFileChanges", QT_TRANSLATE_NOOP("diorama::Text", "Take the file's changes to %1")},
    {"cut", QT_TRANSLATE_NOOP("diorama::Text", "Cut %1")},
    {"paste", QT_TRANSLATE_NOOP("diorama::Text", "Paste %1")},
    {"group", QT_TRANSLATE_NOOP("diorama::Text", "Group %1")},
    {"ungroup", QT_TRANSLATE_NOOP("diorama::Text", "Ungroup %1")},
    {"align", QT_TRANSLATE_NOOP("diorama::Text", "Align %1")},
    {"distribute", QT_TRANSLATE_NOOP("diorama::Text", "Distribute %1")},
    {"array", QT_TRANSLATE_NOOP("diorama::Text", "Make an array of %1")},
    {"mirror", QT_TRANSLATE_NOOP("diorama::Text", "Mirror %1")},
    {"drop", QT_TRANSLATE_NOOP("diorama::Text", "Drop %1")},
    {"hide", QT_TRANSLATE_NOOP("diorama::Text", "Hide %1")},
    {"show", QT_TRANSLATE_NOOP("diorama::Text", "Show %1")},
    {"lock", QT_TRANSLATE_NOOP("diorama::Text", "Lock %1")},
    {"unlock", QT_TRANSLATE_NOOP("diorama::Text", "Unlock %1")},
    {"import", QT_TRANSLATE_NOOP("diorama::Text", "Import %1")},
    {"reload", QT_TRANSLATE_NOOP("diorama::Text", "Reload %1")},
    {"replace", QT_TRANSLATE_NOOP("diorama::Text", "Replace %1")},
    {"reapply", QT_TRANSLATE_NOOP("diorama::Text", "Reapply a change to %1")},
    {"makePrefab", QT_TRANSLATE_NOOP("diorama::Text", "Make a prefab of %1")},
    {"unpack", QT_TRANSLATE_NOOP("diorama::Text", "Unpack %1")},
    {"makeUnique", QT_TRANSLATE_NOOP("diorama::Text", "Make %1 unique")},
    {"override", QT_TRANSLATE_NOOP("diorama::Text", "Change a part of %1")},
    {"revertOverrides", QT_TRANSLATE_NOOP("diorama::Text", "Revert overrides of %1")},
    {"applyOverrides", QT_TRANSLATE_NOOP("diorama::Text", "Apply overrides of %1 to the prefab")},
    {"linkCopies", QT_TRANSLATE_NOOP("diorama::Text", "Turn %1 into instances")},
    {"update", QT_TRANSLATE_NOOP("diorama::Text", "Update %1 from the library")},
    {"sculpt", QT_TRANSLATE_NOOP("diorama::Text", "Shape the ground")},
    {"paint", QT_TRANSLATE_NOOP("diorama::Text", "Paint the ground")},
    {"scatter", QT_TRANSLATE_NOOP("diorama::Text", "Scatter objects")},
    {"settle", QT_TRANSLATE_NOOP("diorama::Text", "Settle %1")},
    {"resize", QT_TRANSLATE_NOOP("diorama::Text", "Resize %1")},
    {"revertAll", QT_TRANSLATE_NOOP("diorama::Text", "Take back all by %1")},
    {"overrule", QT_TRANSLATE_NOOP("diorama::Text", "Take back forbidden changes to %1")},
}};
static_assert(!verbTable.back().name.empty(), "each Verb needs a row");

} // namespace

QString Label::text() const {
    QString object = subject;
    if (object.isEmpty()) {
        object = count == 1 ? labelOf(kind) : Text::tr("%n objects", nullptr, int(count));
    }
    const QString pattern = Text::tr(verbTable[size_t(verb)].pattern);
    if (verb == Verb::Sculpt || verb == Verb::Paint || verb == Verb::Scatter) {
        return pattern;
    }
    if (verb == Verb::Set && field == Field::Replies) {
        return Text::tr("Reply to %1").arg(object);
    }
    return verb == Verb::Set ? pattern.arg(object, labelOf(field)) : pattern.arg(object);
}

std::string_view nameOf(Verb verb) {
    return verbTable[size_t(verb)].name;
}

std::optional<Verb> verbNamed(std::string_view name) {
    const auto* found = std::ranges::find(verbTable, name, &VerbInfo::name);
    return found == verbTable.end() ? std::nullopt : std::optional(Verb(found - verbTable.begin()));
}

} // namespace diorama
