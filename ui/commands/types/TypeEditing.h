// What a window does to types. Each is one Edit, worked out from the draft as it is then.
#pragma once

#include "core/scene/Scene.h"
#include "core/scene/types/TypeField.h"

class QWidget;

namespace diorama {

class Workspace;

/// The objects of the shown scene that have it. A prefab's part counts once for each instance.
QList<Key> objectsOfType(const Scene& shown, Key type);
/// By their names.
QList<NodeRef> sortedTypes(const Scene& scene);

/// Asks for its name. The objects get it; with none, it is selected so that it can be given fields.
void askForNewType(Workspace& workspace, const QList<Key>& objects, QWidget* window);
/// `noKey` takes their type away.
void assignType(Workspace& workspace, const QList<Key>& objects, Key type);
void duplicateType(Workspace& workspace, Key type);
/// Asks first if anything has it.
void deleteType(Workspace& workspace, Key type);
/// `thing` is a prefab, or an object of which one is made.
void giveModel(Workspace& workspace, Key type, Key thing);

// These fail with a sentence, and then change nothing. A notice tells of values that a change leaves behind.

/// Returns its id.
Result<QString> addField(Workspace& workspace, Key type, const QString& name);
using FieldChange = std::function<void(TypeField&)>;
Result<> changeField(Workspace& workspace, Key type, const QString& id, const FieldChange& change);
void removeField(Workspace& workspace, Key type, const QString& id);
/// Down by that many places.
void moveField(Workspace& workspace, Key type, const QString& id, int places);

} // namespace diorama
