#include "core/scene/NodeBytes.h"

#include "core/base/Overloaded.h"

#include <QThreadStorage>

namespace diorama {
namespace {

void writeValueBytes(ByteWriter& out, const Value& value) {
    // Zero and minus zero are equal, so they get the same bytes.
    const auto numbers = [&](auto... parts) { (out.fixed(parts == 0 ? decltype(parts){0} : parts), ...); };
    std::visit(Overloaded{
                   [&](bool isOn) { out.count(isOn ? 1 : 0); },
                   [&](float amount) { numbers(amount); },
                   [&](Color color) { out.count(color.rgb()); },
                   [&](glm::vec3 vector) { numbers(vector.x, vector.y, vector.z); },
                   [&](glm::quat turn) { numbers(turn.x, turn.y, turn.z, turn.w); },
                   [&](const QString& text) { out.text(text); },
                   [&](Key key) { out.count(quint64(key)); },
                   [&](double order) { numbers(order); },
                   [](FromMesh) { qFatal("A node holds no FromMesh, which is only ever a default"); },
                   [&](const AssetName& name) { writeAssetName(out, name); },
                   [&](const MeshRef& mesh) {
                       writeAssetName(out, mesh.name);
                       numbers(mesh.min.x, mesh.min.y, mesh.min.z, mesh.max.x, mesh.max.y, mesh.max.z);
                   },
                   [&](const Properties& properties) { out.bytes(properties.toJson()); },
                   [&](int count) { out.count(quint32(count)); },
                   [&](glm::vec2 pair) { numbers(pair.x, pair.y); },
                   [&](const Points& points) {
                       out.count(points.size());
                       for (glm::vec2 point : points) {
                           numbers(point.x, point.y);
                       }
                   },
                   [&](const Derived& derived) { out.id(derived.digest); },
               },
               value);
}

Value readValueBytes(ByteReader& in, Field field) {
    const auto vector = [&] { return glm::vec3{in.fixed<float>(), in.fixed<float>(), in.fixed<float>()}; };
    return std::visit(Overloaded{
                          [&](bool) -> Value { return in.count() != 0; },
                          [&](float) -> Value { return in.fixed<float>(); },
                          [&](Color) -> Value { return Color::fromRgb(quint32(in.count())); },
                          [&](glm::vec3) -> Value { return vector(); },
                          [&](glm::quat) -> Value {
                              const glm::vec3 axis = vector();
                              return glm::quat(in.fixed<float>(), axis);
                          },
                          [&](const QString&) -> Value { return in.text(); },
                          [&](Key) -> Value { return Key{in.count()}; },
                          [&](double) -> Value { return in.fixed<double>(); },
                          [](FromMesh own) -> Value { return own; },
                          [&](const AssetName&) -> Value { return readAssetName(in); },
                          [&](const MeshRef&) -> Value {
                              return MeshRef{readAssetName(in), vector(), vector()};
                          },
                          [&](const Properties&) -> Value {
                              const auto properties = Properties::fromJson(in.bytes(), maxBytesOf(field));
                              ByteReader::require(properties.has_value());
                              return *properties;
                          },
                          [&](int) -> Value { return int(in.count()); },
                          [&](glm::vec2) -> Value {
                              return glm::vec2{in.fixed<float>(), in.fixed<float>()};
                          },
                          [&](const Points&) -> Value {
                              Points points(in.size());
                              for (glm::vec2& point : points) {
                                  point = glm::vec2{in.fixed<float>(), in.fixed<float>()};
                              }
                              return points;
                          },
                          [&](const Derived&) -> Value {
                              return Derived{{}, in.id<Digest>()};
                          },
                      },
                      infoOf(field).usual);
}

} // namespace

void writeNode(ByteWriter& out, const Node& node) {
    out.count(quint64(node.key));
    out.count(quint64(node.kind));
    node.forEachUnusual([&](Field field, const Value& value) {
        out.count(quint64(field) + 1);
        writeValueBytes(out, value);
    });
    out.count(0);
}

Node readNode(ByteReader& in) {
    Node node;
    node.key = Key{in.count()};
    node.kind = in.choice(lastKind);
    while (const quint64 tag = in.count()) {
        ByteReader::require(tag - 1 <= quint64(lastField));
        node.set(Field(tag - 1), readValueBytes(in, Field(tag - 1)));
    }
    ByteReader::require(check(node).has_value());
    return node;
}

void writeNodeDelta(ByteWriter& out, const Node& base, const Node& node) {
    for (Field field : differingFields(base, node)) {
        const Value value = node.value(field);
        const bool isDefault = value == defaultOf(node.kind, field);
        out.count(2 * (quint64(field) + 1) + (isDefault ? 1 : 0));
        if (!isDefault) {
            writeValueBytes(out, value);
        }
    }
    out.count(0);
}

Node readNodeDelta(ByteReader& in, Node base) {
    while (const quint64 tag = in.count()) {
        ByteReader::require(tag / 2 - 1 <= quint64(lastField));
        const auto field = Field(tag / 2 - 1);
        base.set(field, tag % 2 == 1 ? defaultOf(base.kind, field) : readValueBytes(in, field));
    }
    ByteReader::require(check(base).has_value());
    return base;
}

void writeAssetName(ByteWriter& out, const AssetName& name) {
    out.count(name.isNull() ? 0 : 1);
    if (!name.isNull()) {
        for (quint64 word : name.words) {
            out.fixed(qbswap(word));
        }
    }
}

AssetName readAssetName(ByteReader& in) {
    AssetName name;
    if (in.choice(true)) {
        for (quint64& word : name.words) {
            word = qbswap(in.fixed<quint64>());
        }
    }
    return name;
}

NodeSummary summaryOf(const Node& node) {
    // Not `thread_local`, whose memory MinGW frees before it runs the destructor.
    static QThreadStorage<ByteWriter> perThread;
    auto& scratch = perThread.localData();
    scratch.clear();
    writeNode(scratch, node);
    return {digestOf(scratch.view()), scratch.view().size()};
}

} // namespace diorama
