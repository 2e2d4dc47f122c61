#include "ui/commands/types/TypeEditing.h"

#include "core/authoring/Adoption.h"

#include "core/authoring/prefabs/PrefabOfThing.h"
#include "core/authoring/types/Types.h"
#include "core/authoring/types/Values.h"
#include "core/base/SearchText.h"
#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/scene/Hierarchy.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QFormLayout>
#include <QLineEdit>

namespace diorama {
namespace {

QList<Key> outsideDefinitions(const Scene& shown, QList<Key> keys) {
    keys.removeIf([&](Key key) { return !shown.contains(key) || prefabAround(shown, key) != noKey; });
    return keys;
}

tl::unexpected<QString> unchangedBecause(const QString& reason) {
    return failure(Text::tr("Nothing was changed: %1.").arg(reason));
}

QuietNotice strandingNotice(Workspace& workspace, const StrandedValues& stranded, Key type,
                            const QString& id) {
    const auto conversion = [&workspace, type, id] {
        return convertingValues(workspace.shown(), ownersOfValues(workspace.evaluated(), type, id),
                                {{type, id}});
    };
    if (!stranded.misfits.isEmpty() && conversion()) {
        return {stranded.notice(), Text::tr("Convert"), [&workspace, conversion] {
                    if (const std::optional<Edit> edit = conversion()) {
                        workspace.submit(*edit);
                    }
                }};
    }
    return {stranded.notice(), Text::tr("Select Them"),
            [&workspace, keys = stranded.misfits + stranded.loosened] {
                workspace.selection().set(outsideDefinitions(workspace.shown(), keys));
            }};
}

void submitToFields(Workspace& workspace, const Node& type, const Set& set) {
    const Key key = type.key;
    const Result<Node> changed =
        withValuesOf(type, type.with(set.field, set.value), {{set.field, set.entry}});
    const StrandedValues stranded = strandedBy(workspace.shown(), changed.value_or(type));
    if (!workspace.submit(set).isNull() && !stranded.notice().isEmpty()) {
        workspace.notices().post(strandingNotice(workspace, stranded, key, *set.entry));
    }
}

} // namespace

QList<Key> objectsOfType(const Scene& shown, Key type) {
    QList<Key> users = shown.usersOf(type);
    // An instance is a user too if it overrides a part's type.
    users.removeIf([&](Key key) { return shown.find(key)->get<Key>(Field::Type) != type; });
    return outsideDefinitions(shown, users);
}

QList<NodeRef> sortedTypes(const Scene& scene) {
    QList<NodeRef> types;
    for (Key key : scene.resources(Kind::Type)) {
        types.append(scene.shared(key));
    }
    std::ranges::stable_sort(types, {}, [](const NodeRef& type) { return sortFormOf(type->name); });
    return types;
}

void askForNewType(Workspace& workspace, const QList<Key>& objects, QWidget* window) {
    if (!workspace.people().allowsEditing()) {
        return;
    }
    DialogFrame sheet(Text::tr("Make a type"),
                      Text::tr("A type says what an object is in the game, such as Enemy or Door, and which "
                               "values it has."),
                      window);
    auto* name = new QLineEdit(freeResourceName(workspace.shown(), Kind::Type, labelOf(Kind::Type)));
    name->setMaxLength(int(maxTextLength));
    name->selectAll();
    sheet.addForm()->addRow(labelOf(Field::Name), name);
    sheet.addCancelAnd(Text::tr("Make Type"));
    name->setFocus();
    if (sheet.exec() != QDialog::Accepted) {
        return;
    }
    const QString typed = name->text().trimmed();
    const NodeRef type = share(newType(workspace.shown(), workspace.shared().freshKeys().next(),
                                       typed.isEmpty() ? labelOf(Kind::Type) : typed));
    const auto inspect = [&workspace, key = type->key] { workspace.selection().set({key}); };
    if (objects.isEmpty()) {
        if (!workspace.submit(Add{{type}}).isNull()) {
            inspect();
        }
    } else if (!workspace
                    .submit(
                        Batch{{AddResources{{type}}, assigningType(workspace.shown(), objects, type->key)},
                              Verb::Add})
                    .isNull()) {
        workspace.notices().post(
            {Text::tr("“%1” has no fields yet.").arg(type->name), Text::tr("Add Fields"), inspect});
    }
}

void assignType(Workspace& workspace, const QList<Key>& objects, Key type) {
    if (type != noKey && !workspace.shown().find(type, Kind::Type)) {
        workspace.submitOrTell(failure(Text::tr("the type has been deleted")));
    } else {
        workspace.submit(assigningType(workspace.shown(), objects, type));
    }
}

void duplicateType(Workspace& workspace, Key type) {
    const Node* original = workspace.shown().find(type, Kind::Type);
    if (!original) {
        return;
    }
    Node copy = newType(workspace.shown(), workspace.shared().freshKeys().next(), original->name);
    for (Field field : {Field::Fields, Field::Icon, Field::Model}) {
        copy.set(field, original->value(field));
    }
    if (!workspace.submit(Duplicate{{share(copy)}}).isNull()) {
        workspace.selection().set({copy.key});
    }
}

void deleteType(Workspace& workspace, Key type) {
    const NodeRef node = workspace.shown().shared(type);
    if (!node || !workspace.people().allowsEditing()) {
        return;
    }
    // Worked out before the question, so that it is refused if someone gives the type to another object
    // meanwhile.
    const Edit edit = deletingType(workspace.draft().scene, type);
    const auto users = int(objectsOfType(workspace.shown(), type).size());
    const QString question =
        users > 0
            ? Text::tr(
                  "%Ln object(s) will lose the type “%1”. Values that were set stay, as ordinary properties.",
                  nullptr, users)
            : Text::tr("“%1” is used in a prefab, which will be left without it.");
    if (workspace.draft().scene.userCount(type) == 0 ||
        workspace.notices().confirm(question.arg(displayName(*node)), Text::tr("Delete Type"))) {
        workspace.submit(edit);
    }
}

void giveModel(Workspace& workspace, Key type, Key thing) {
    const std::optional<Edit> edit = settingPrefabOf(workspace.evaluated(), {type}, Field::Model, thing,
                                                     meshesOf(workspace), workspace.shared().freshKeys());
    if (!edit) {
        workspace.submitOrTell(failure(Text::tr("a type's model is a prefab, a model, a shape or a group")));
    } else if (!workspace.submit(*edit).isNull()) {
        workspace.selection().set({type});
    }
}

Result<QString> addField(Workspace& workspace, Key type, const QString& name) {
    const Node* node = workspace.shown().find(type, Kind::Type);
    const Result<Set> set = node ? addingField(*node, {.name = name, .type = ValueType::Integer})
                                 : failure(Text::tr("the type has been deleted"));
    if (!set) {
        return unchangedBecause(set.error());
    }
    workspace.submit(*set);
    return *set->entry;
}

Result<> changeField(Workspace& workspace, Key type, const QString& id, const FieldChange& change) {
    const NodeRef node = workspace.shown().shared(type);
    const QList<TypeField> fields = node ? fieldsOfType(*node) : QList<TypeField>();
    if (!fieldWithId(fields, id)) {
        return unchangedBecause(Text::tr("the field has been removed"));
    }
    TypeField field = *fieldWithId(fields, id);
    change(field);
    const Result<Set> set = changingField(*node, field);
    if (!set) {
        return unchangedBecause(set.error());
    }
    submitToFields(workspace, *node, *set);
    return {};
}

void removeField(Workspace& workspace, Key type, const QString& id) {
    if (const NodeRef node = workspace.shown().shared(type)) {
        submitToFields(workspace, *node, removingField(*node, id));
    }
}

void moveField(Workspace& workspace, Key type, const QString& id, int places) {
    const Node* node = workspace.shown().find(type, Kind::Type);
    const QList<TypeField> fields = node ? fieldsOfType(*node) : QList<TypeField>();
    if (const TypeField* field = fieldWithId(fields, id)) {
        workspace.submit(movingField(*node, id, field - fields.constData() + places));
    }
}

} // namespace diorama
