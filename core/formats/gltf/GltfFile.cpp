#include "core/formats/gltf/GltfFile.h"

#include "core/base/Json.h"
#include "core/formats/ReferencedFiles.h"

#include <QDir>
#include <QtEndian>

#include <deque>

namespace diorama {
namespace {

struct OuterBuffer {
    QString uri;
    qint64 size = 0;
};

/// In the order in which tinygltf will ask for them.
struct OuterBuffers {
    QString modelPath;
    std::deque<OuterBuffer> waiting;
};

QByteArrayView jsonOfGlb(QByteArrayView bytes) {
    constexpr qsizetype headerSize = 20;
    const auto numberAt = [&](qsizetype place) { return qFromLittleEndian<quint32>(bytes.data() + place); };
    if (bytes.size() < headerSize || numberAt(8) > bytes.size() || numberAt(12) > bytes.size() - headerSize) {
        giveUp(Text::tr("it is cut off"));
    }
    if (numberAt(4) != 2) {
        giveUp(Text::tr("it is glTF %1, and Diorama reads glTF 2").arg(numberAt(4)));
    }
    QByteArrayView json = bytes.sliced(headerSize, numberAt(12));
    while (json.endsWith('\0')) {
        json.chop(1);
    }
    return json;
}

void checkReadable(const Json& root) {
    if (const QString version = root["asset"]["version"].toString(); version.section(u'.', 0, 0) != u"2") {
        giveUp(Text::tr("it is glTF %1, and Diorama reads glTF 2").arg(version.left(20)));
    }
    if (const auto required = root.find("extensionsRequired")) {
        for (const QString& name : required->toList(std::mem_fn(&Json::toString))) {
            if (name.endsWith(u"_meshopt_compression")) {
                giveUp(
                    Text::tr("its meshes need %1; export it uncompressed or with Draco").arg(name.left(80)));
            }
        }
    }
}

Properties propertiesOf(const Json& node, PackageBuilder& builder) {
    const auto extras = node.find("extras");
    if (!extras || extras->isNull()) {
        return {};
    }
    const QByteArray json = extras->toJson();
    const auto properties = Properties::fromJson(json.startsWith('{') ? json : R"({"extras":)" + json + '}');
    if (!properties) {
        builder.notice(Text::tr("a node's extras are left out: %1").arg(properties.error()));
    }
    return properties.value_or(Properties());
}

/// A buffer's bytes end up in the room, so it must be one that was plainly shipped with the model.
Result<QString> findBuffer(const QString& modelPath, const QString& uri) {
    return findCompanion(modelPath, uri).and_then([&](const QString& path) -> Result<QString> {
        const QDir folder(QFileInfo(modelPath).absoluteDir().canonicalPath());
        if (folder.relativeFilePath(path).startsWith(u"../") ||
            !QStringList{"bin", "glbin", "glbuf"}.contains(suffixOf(path))) {
            return failure(Text::tr("a buffer must be a .bin file in the model's folder or below it"));
        }
        return path;
    });
}

Result<> readBuffer(const QString& modelPath, const OuterBuffer& buffer, std::vector<unsigned char>& bytes) {
    return findBuffer(modelPath, buffer.uri).and_then([&](const QString& path) -> Result<> {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            return failure(file.errorString());
        }
        if (file.size() < buffer.size || buffer.size > maxModelFileBytes) {
            return failure(file.size() < buffer.size ? Text::tr("it is cut off")
                                                     : Text::tr("it is 2 GiB or larger"));
        }
        bytes.resize(size_t(buffer.size));
        if (file.read(reinterpret_cast<char*>(bytes.data()), buffer.size) != buffer.size) {
            return failure(file.errorString());
        }
        return {};
    });
}

bool serveBuffer(std::vector<unsigned char>* bytes, std::string* /*error*/, const std::string& /*path*/,
                 void* data) {
    auto& [modelPath, waiting] = *static_cast<OuterBuffers*>(data);
    if (waiting.empty()) {
        giveUp(Text::tr("a buffer has no \"uri\""));
    }
    if (const Result<> read = readBuffer(modelPath, waiting.front(), *bytes); !read) {
        giveUp(Text::tr("the buffer \"%1\": %2").arg(waiting.front().uri.left(200), read.error()));
    }
    waiting.pop_front();
    return true;
}

bool keepPictureBytes(tinygltf::Image* image, int, std::string*, std::string*, int, int,
                      const unsigned char* bytes, int size, void*) {
    // tinygltf has not checked that a view lies within its buffer.
    if (image->bufferView == -1) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

/// Our own reader goes first: it bounds the nesting, and its errors have a line.
void survey(QByteArrayView json, PackageBuilder& builder, GltfFile& file, OuterBuffers& buffers) {
    const auto error = readJson(json, [&](const Json& root) {
        checkReadable(root);
        if (const auto nodes = root.find("nodes")) {
            file.properties = nodes->toList([&](const Json& node) { return propertiesOf(node, builder); });
        }
        const auto list = root.find("buffers");
        for (qsizetype index = 0; list && index < list->size(); ++index) {
            const auto uri = list->at(index).find("uri");
            if (uri && !uri->toView().empty() &&
                !tinygltf::IsDataURI(std::string(uri->toView().substr(0, 80)))) {
                buffers.waiting.push_back({uri->toString(), list->at(index)["byteLength"].toCount()});
            }
        }
    });
    if (error) {
        giveUp(error->line > 1 ? Text::tr("line %1: %2").arg(error->line).arg(error->reason) : error->reason);
    }
}

} // namespace

GltfFile loadGltf(PackageBuilder& builder) {
    QFile mapped(builder.path());
    const QByteArrayView bytes = mapModelFile(mapped);
    const bool isBinary = bytes.startsWith("glTF");
    GltfFile file;
    OuterBuffers buffers{builder.path()};
    survey(isBinary ? jsonOfGlb(bytes) : bytes, builder, file, buffers);

    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(keepPictureBytes, nullptr);
    loader.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return true; },
                           .ExpandFilePath = [](const std::string& path, void*) { return path; },
                           .ReadWholeFile = serveBuffer,
                           .user_data = &buffers});
    std::string error;
    const auto size = unsigned(bytes.size());
    if (!(isBinary ? loader.LoadBinaryFromMemory(&file.model, &error, nullptr,
                                                 reinterpret_cast<const unsigned char*>(bytes.data()), size)
                   : loader.LoadASCIIFromString(&file.model, &error, nullptr, bytes.data(), size, {}))) {
        giveUp(Text::tr("it is not valid glTF: %1").arg(toQString(error).simplified().left(200)));
    }
    // tinygltf drops a primitive that it cannot parse, and says so only here.
    if (error.find("in Primitive") != std::string::npos) {
        giveUp(Text::tr("a mesh has no valid \"attributes\""));
    }
    return file;
}

QByteArrayView bytesOfView(const tinygltf::Model& model, int view) {
    const tinygltf::BufferView& window = itemOf(model.bufferViews, view, "bufferViews");
    const std::vector<unsigned char>& data = itemOf(model.buffers, window.buffer, "buffers").data;
    if (window.byteOffset > data.size() || window.byteLength > data.size() - window.byteOffset) {
        giveUp(Text::tr("buffer view %1 reaches past the end of its buffer").arg(view));
    }
    return {data.data() + window.byteOffset, qsizetype(window.byteLength)};
}

const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const char* name) {
    static const tinygltf::Value none;
    const auto found = extensions.find(name);
    return found == extensions.end() ? none : found->second;
}

const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* name) {
    // Any value that is no object has an empty one here.
    return extensionOf(object.Get<tinygltf::Value::Object>(), name);
}

double numberOf(const tinygltf::Value& object, const char* name, double fallback) {
    const tinygltf::Value& member = memberOf(object, name);
    return member.IsNumber() ? member.GetNumberAsDouble() : fallback;
}

std::vector<double> numbersOf(const tinygltf::Value& object, const char* name) {
    std::vector<double> numbers;
    for (const tinygltf::Value& item : memberOf(object, name).Get<tinygltf::Value::Array>()) {
        numbers.push_back(item.GetNumberAsDouble());
    }
    return numbers;
}

} // namespace diorama
