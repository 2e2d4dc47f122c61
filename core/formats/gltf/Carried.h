// What a glTF file holds that means nothing to us, kept under names of our own until a glTF export needs it.
// docs/file-format.md lists the names.
#pragma once

#include "core/base/JsonWriter.h"
#include "core/scene/Properties.h"

namespace diorama {

class PackageBuilder;
struct Node;

/// Empty JSON adds nothing. What does not fit is left out, with a notice. No window shows what is carried, so
/// nobody would notice a private path in it: those are cut down to the file's name.
void carry(Properties& carried, const QString& name, const QByteArray& json, PackageBuilder& builder);
void carryOnNode(Node& node, const QString& name, const QByteArray& json, PackageBuilder& builder);

/// Writes what is carried under that name as a member, if there is anything.
void writeCarried(JsonWriter& out, std::string_view member, const Properties& carried, const QString& name);

/// The object that is carried under that name, or an empty one.
Properties carriedObject(const Properties& carried, const QString& name);

} // namespace diorama
