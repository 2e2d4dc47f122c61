#include "core/formats/gltf/GltfDocument.h"

namespace diorama {

int GltfDocument::append(std::string_view list, JsonWriter& object) {
    QByteArrayList& objects = m_lists[list].objects;
    objects.append(object.endObject().bytes());
    return int(objects.size() - 1);
}

int GltfDocument::add(std::string_view list, JsonWriter& object) {
    auto& [objects, indices] = m_lists[list];
    const QByteArray json = object.endObject().bytes();
    if (!indices.contains(json)) {
        indices.insert(json, int(objects.size()));
        objects.append(json);
    }
    return indices.value(json);
}

int GltfDocument::addBytes(QByteArrayView bytes, int target) {
    JsonWriter view = object();
    view.name("buffer")
        .count(0)
        .name("byteOffset")
        .count(m_buffer.size())
        .name("byteLength")
        .count(bytes.size());
    if (target != 0) {
        view.name("target").count(target);
    }
    m_buffer.append(bytes).append(-bytes.size() & 3, '\0');
    return append("bufferViews", view);
}

JsonWriter& GltfDocument::extension(JsonWriter& out, std::string_view name) {
    m_extensions.emplace(name);
    return out.name(name);
}

QByteArray GltfDocument::toJson(const QList<int>& roots, const GltfFileNotes& notes,
                                const QByteArray& bufferUri, const QByteArray& receipt) const {
    // glTF forbids an empty list anywhere.
    JsonWriter out = object();
    // First, since the receipt must be near the start, and the asset's extras may be long.
    if (!m_buffer.isEmpty()) {
        out.name("buffers").beginList().beginObject().name("byteLength").count(m_buffer.size());
        if (!bufferUri.isEmpty()) {
            out.name("name").utf8("Diorama receipt " + receipt).name("uri").utf8(bufferUri);
        }
        out.endObject().endList();
    }
    out.name("asset").beginObject().name("version").utf8("2.0").name("generator").utf8("Diorama");
    notes.writeForAsset(out);
    out.endObject();
    if (!m_extensions.empty()) {
        out.name("extensionsUsed").list(m_extensions, [&](std::string_view name) { out.utf8(name); });
    }
    out.name("scene").count(0).name("scenes").beginList().beginObject();
    if (m_outline) {
        out.name("name").text(m_outline->sceneName);
    }
    if (!roots.isEmpty()) {
        out.name("nodes").list(roots, [&](int root) { out.count(root); });
    }
    notes.writeForScene(out);
    out.endObject().endList();
    for (const auto& [name, list] : m_lists) {
        const QByteArray objects = "[\n" + list.objects.join(",\n") + "\n]";
        if (name == "lights") {
            out.name("extensions").beginObject().name("KHR_lights_punctual").beginObject();
            out.name(name).raw(objects).endObject().endObject();
        } else {
            out.name(name).raw(objects);
        }
    }
    notes.writeForFile(out);
    return out.endObject().bytes() + '\n';
}

} // namespace diorama
