// Small model files and pictures that a test makes for itself.
#pragma once

#include "tests/support/Catch.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <span>

namespace diorama::test {

class Folder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        REQUIRE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return path(name);
    }

    QByteArray read(const QString& name) const {
        QFile file(path(name));
        REQUIRE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    QStringList list(const QString& name) const { return QDir(path(name)).entryList(QDir::Files); }

private:
    QTemporaryDir m_folder;
};

template <typename Number>
QByteArray bytesOf(const std::vector<Number>& numbers) {
    return QByteArrayView(std::as_bytes(std::span(numbers))).toByteArray();
}

/// Two red pixels, side by side.
inline QByteArray redPng() {
    return QByteArray::fromBase64(
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4z8AARAAI/gH/xp559wAAAABJRU5ErkJggg==");
}

/// A glTF file. It begins with one node that has one triangle: accessor 0 is (0,0,0), (1,0,0), (0,1,0).
class Gltf {
public:
    Gltf() {
        accessor(bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}),
                 R"("type": "VEC3", "componentType": 5126, "count": 3)");
        primitive(R"("attributes": {"POSITION": 0})");
        set(R"("asset": {"version": "2.0"}, "nodes": [{"name": "Sail", "mesh": 0}])");
    }

    /// Sets members of the file's top-level object.
    Gltf& set(const QByteArray& members) {
        const QJsonObject given = parse(members);
        for (const QString& name : given.keys()) {
            m_root[name] = given[name];
        }
        return *this;
    }

    /// Replaces the mesh's one primitive.
    Gltf& primitive(const QByteArray& members) {
        return set(R"("meshes": [{"primitives": [{)" + members + "}]}]");
    }

    /// Views, and accessors, are numbered in the order in which they are added.
    Gltf& view(const QByteArray& bytes, const QByteArray& members = {}) {
        append("bufferViews", parse(members),
               {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer.append(bytes).append(-bytes.size() & 3, '\0');
        return *this;
    }

    /// With bytes, it gets a view of its own.
    Gltf& accessor(const QByteArray& bytes, const QByteArray& members) {
        QJsonObject own;
        if (!bytes.isEmpty()) {
            own["bufferView"] = m_root["bufferViews"].toArray().size();
            view(bytes);
        }
        append("accessors", parse(members), own);
        return *this;
    }

    /// Gives the triangle a material whose colour picture is at this URI.
    Gltf& textured(const QByteArray& uri) {
        return primitive(R"("attributes": {"POSITION": 0}, "material": 0)")
            .set(R"("materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                    "textures": [{"source": 0}], "images": [{"uri": ")" +
                 uri + "\"}]");
    }

    /// With no URI, the buffer is inside the text.
    QByteArray text(const QString& bufferUri = {}) const {
        const QString inside = "data:application/octet-stream;base64," + buffer.toBase64();
        return withBuffer({{"uri", bufferUri.isEmpty() ? inside : bufferUri}});
    }

    QByteArray binary() const {
        QByteArray json = withBuffer({});
        json.append(-json.size() & 3, ' ');
        const auto number = [](qsizetype value) { return bytesOf<quint32>({quint32(value)}); };
        return "glTF" + number(2) + number(28 + json.size() + buffer.size()) + number(json.size()) + "JSON" +
               json + number(buffer.size()) + QByteArray("BIN\0", 4) + buffer;
    }

    QByteArray buffer;

private:
    static QJsonObject parse(const QByteArray& members) {
        const QJsonDocument parsed = QJsonDocument::fromJson('{' + members + '}');
        REQUIRE(parsed.isObject());
        return parsed.object();
    }

    void append(const QString& list, QJsonObject item, const QJsonObject& defaults) {
        for (const QString& name : defaults.keys()) {
            item[name] = item.contains(name) ? item.value(name) : defaults[name];
        }
        m_root[list] = m_root[list].toArray() << item;
    }

    QByteArray withBuffer(QJsonObject description) const {
        QJsonObject root = m_root;
        description["byteLength"] = buffer.size();
        root["buffers"] = QJsonArray{description};
        return QJsonDocument(root).toJson();
    }

    QJsonObject m_root;
};

/// A GLB of one triangle, this tall, whose texture is `redPng`.
inline QByteArray sailGlb(float height = 1) {
    Gltf sail;
    sail.buffer.replace(7 * sizeof(float), sizeof(float), bytesOf<float>({height}));
    return sail.textured("data:image/png;base64," + redPng().toBase64()).binary();
}

} // namespace diorama::test
