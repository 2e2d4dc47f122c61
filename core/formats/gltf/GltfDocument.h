// A glTF file being written: its lists of objects, which refer to each other by index, and its one buffer.
#pragma once

#include "core/base/JsonWriter.h"
#include "core/formats/gltf/GltfFileNotes.h"
#include "core/formats/gltf/GltfOutline.h"

#include <QByteArrayList>
#include <QHash>

#include <map>
#include <set>

namespace diorama {

class GltfDocument {
public:
    /// The outline may be null.
    explicit GltfDocument(const GltfOutline* outline = nullptr) : m_outline(outline) {}

    /// What a mesh or a material is to be called.
    QString resourceName(const QString& own) const { return m_outline ? m_outline->resourceName(own) : own; }

    /// Begin the object with `object()`; this ends it. Returns its index, or that of an equal one.
    int add(std::string_view list, JsonWriter& object);
    /// For nodes, which must never be shared.
    int append(std::string_view list, JsonWriter& object);
    static JsonWriter object() { return JsonWriter().beginObject(); }

    /// Returns the buffer view. `target` is OpenGL's number for what the bytes are, or 0.
    int addBytes(QByteArrayView bytes, int target);

    /// Names the member for an extension, and notes that the file uses it.
    JsonWriter& extension(JsonWriter& out, std::string_view name);

    const QByteArray& buffer() const { return m_buffer; }
    /// `bufferUri` and its `receipt` (see ExportFiles.h) are empty for a GLB.
    QByteArray toJson(const QList<int>& roots, const GltfFileNotes& notes, const QByteArray& bufferUri,
                      const QByteArray& receipt) const;

private:
    struct List {
        QByteArrayList objects;
        QHash<QByteArray, int> indices;
    };

    const GltfOutline* m_outline;
    std::map<std::string_view, List> m_lists;
    std::set<std::string> m_extensions;
    QByteArray m_buffer;
};

} // namespace diorama
