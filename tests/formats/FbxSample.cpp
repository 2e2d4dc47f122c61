#include "tests/formats/FbxSample.h"

#include "core/base/Overloaded.h"

namespace diorama::test {
namespace {

using SampleValue = FbxSampleRecord::Value;

/// Before version 7, an array is so many single values.
std::vector<SampleValue> withArraysSpelledOut(const std::vector<SampleValue>& values) {
    std::vector<SampleValue> single;
    for (const SampleValue& value : values) {
        std::visit(Overloaded{[&]<typename Item>(const std::vector<Item>& items) {
                                  single.insert(single.end(), items.begin(), items.end());
                              },
                              [&](const auto& other) { single.emplace_back(other); }},
                   value);
    }
    return single;
}

QByteArray binarySampleValue(const SampleValue& value) {
    const auto sized = [](const QByteArray& bytes) {
        return bytesOf<qint32>({qint32(bytes.size())}) + bytes;
    };
    return std::visit(
        Overloaded{[](int number) -> QByteArray { return 'I' + bytesOf<qint32>({number}); },
                   [](double number) -> QByteArray { return 'D' + bytesOf<double>({number}); },
                   [&](const QByteArray& text) -> QByteArray { return 'S' + sized(text); },
                   [&](const FbxSampleRecord::Raw& raw) -> QByteArray { return 'R' + sized(raw.bytes); },
                   // Qt puts four bytes of its own before zlib's.
                   [&](const FbxSampleRecord::Numbers& numbers) -> QByteArray {
                       return 'd' + bytesOf<qint32>({qint32(numbers.size()), 1}) +
                              sized(qCompress(bytesOf(numbers)).mid(4));
                   },
                   [&](const FbxSampleRecord::Indices& indices) -> QByteArray {
                       return 'i' + bytesOf<qint32>({qint32(indices.size()), 0}) + sized(bytesOf(indices));
                   }},
        value);
}

QByteArray textSampleValue(const SampleValue& value) {
    return std::visit(Overloaded{[](int number) { return QByteArray::number(number); },
                                 [](double number) { return QByteArray::number(number, 'g', 15); },
                                 [](const QByteArray& text) -> QByteArray { return '"' + text + '"'; },
                                 [](const FbxSampleRecord::Raw& raw) -> QByteArray {
                                     return ",\n\"" + raw.bytes.left(10).toBase64() + "\",\n\"" +
                                            raw.bytes.mid(10).toBase64() + '"';
                                 },
                                 []<typename Item>(const std::vector<Item>& items) -> QByteArray {
                                     QByteArrayList words;
                                     for (const Item item : items) {
                                         words.append(QByteArray::number(double(item), 'g', 15));
                                     }
                                     return '*' + QByteArray::number(words.size()) +
                                            " {\na: " + words.join(',') + "\n}";
                                 }},
                      value);
}

} // namespace

FbxSampleRecord FbxSample::propertyList(const FbxSampleProperties& properties) const {
    const bool isOld = m_encoding.version < 7000;
    FbxSampleRecord list{isOld ? "Properties60" : "Properties70"};
    for (const auto& [name, values] : properties) {
        FbxSampleRecord property{isOld ? "Property" : "P", {name, QByteArray("type"), QByteArray("A")}};
        property.values.insert(property.values.end(), isOld ? 0 : 1, QByteArray());
        property.values.insert(property.values.end(), values.begin(), values.end());
        list.children.push_back(property);
    }
    return list;
}

int FbxSample::add(const QByteArray& className, const QByteArray& name, const QByteArray& subclass,
                   int target, const FbxSampleProperties& properties, Records records,
                   const QByteArray& targetProperty) {
    const int number = int(m_objects.size()) + 1;
    const QByteArray fullName =
        m_encoding.isBinary ? name + QByteArray("\0\1", 2) + className : className + "::" + name;
    records.push_back(propertyList(properties));
    m_objects.push_back({className, {fullName, subclass}, records});
    if (m_encoding.version >= 7000) {
        m_objects.back().values.emplace(m_objects.back().values.begin(), number);
    }
    connect(number, target, targetProperty);
    return number;
}

int FbxSample::triangle(const QByteArray& name, int parent, const FbxSampleProperties& properties,
                        Records records) {
    // The first record of a name counts, so the caller's own come before these.
    records.push_back({"Vertices", {FbxSampleRecord::Numbers{1, 0, 0, 0, 1, 0, 0, 0, 1}}});
    records.push_back({"PolygonVertexIndex", {FbxSampleRecord::Indices{0, 1, -3}}});
    if (m_encoding.version < 7000) {
        return add("Model", name, "Mesh", parent, properties, records);
    }
    const int model = add("Model", name, "Mesh", parent, properties);
    add("Geometry", name, "Mesh", model, {}, records);
    return model;
}

int FbxSample::texture(int material, const QByteArray& slot, const QByteArray& file,
                       const FbxSampleProperties& properties) {
    return add("Texture", slot + file, "", material, properties, {{"RelativeFilename", {file}}}, slot);
}

void FbxSample::connect(int source, int target, const QByteArray& property) {
    const SampleValue oldRoot =
        m_encoding.isBinary ? QByteArray("Scene\0\1Model", 12) : QByteArray("Model::Scene");
    const SampleValue root = m_encoding.version < 7000 ? oldRoot : SampleValue(0);
    const auto idOf = [&](int number) {
        return number == 0 ? root : m_objects[size_t(number - 1)].values.front();
    };
    m_connections.push_back({m_encoding.version < 7000 ? "Connect" : "C",
                             {QByteArray(property.isEmpty() ? "OO" : "OP"), idOf(source), idOf(target)}});
    if (!property.isEmpty()) {
        m_connections.back().values.emplace_back(property);
    }
}

QByteArray FbxSample::bytes() const {
    Records file = sections;
    file.insert(file.begin(), {"FBXHeaderExtension", {}, header});
    file.front().children.push_back({"FBXVersion", {m_encoding.version}});
    Records objects = m_objects;
    (m_encoding.version < 7000 ? objects : file).push_back({"GlobalSettings", {}, {propertyList(settings)}});
    file.insert(file.end(), {{"Objects", {}, objects}, {"Connections", {}, m_connections}});
    QByteArray bytes = m_encoding.isBinary ? QByteArray("Kaydara FBX Binary  \0\x1a\0", 23) +
                                                 bytesOf<qint32>({m_encoding.version})
                                           : QByteArray("; a comment, with { and \"\n");
    file.emplace_back();
    for (const FbxSampleRecord& record : file) {
        if (m_encoding.isBinary) {
            appendBinary(bytes, record);
        } else if (!record.name.isEmpty()) {
            bytes += textOf(record);
        }
    }
    return bytes;
}

QByteArray FbxSample::textOf(const FbxSampleRecord& record) const {
    const bool isOld = m_encoding.version < 7000;
    QByteArrayList values;
    for (const SampleValue& value : isOld ? withArraysSpelledOut(record.values) : record.values) {
        values.append(textSampleValue(value));
    }
    QByteArray inner;
    for (const FbxSampleRecord& child : record.children) {
        inner += textOf(child);
    }
    return record.name + ": " + values.join(isOld ? "\r\n  ," : ", ") +
           (inner.isEmpty() ? "\n" : " {\n" + inner + "}\n");
}

/// A record with no name is the one that closes a list.
void FbxSample::appendBinary(QByteArray& file, const FbxSampleRecord& record) const {
    const auto size = [&](qint64 number) {
        return bytesOf<qint64>({number}).left(m_encoding.version >= 7500 ? 8 : 4);
    };
    const std::vector<SampleValue> values =
        m_encoding.version < 7000 ? withArraysSpelledOut(record.values) : record.values;
    QByteArray encoded;
    for (const SampleValue& value : values) {
        encoded += binarySampleValue(value);
    }
    const qsizetype start = file.size();
    file += size(0) + size(std::ssize(values)) + size(encoded.size()) + char(record.name.size()) +
            record.name + encoded;
    for (const FbxSampleRecord& child : record.children) {
        appendBinary(file, child);
    }
    if (!record.children.empty()) {
        appendBinary(file, {});
    }
    file.replace(start, size(0).size(), size(record.name.isEmpty() ? 0 : file.size()));
}

FbxSampleRecord fbxSampleLayer(const QByteArray& element, const QByteArray& mapping,
                               FbxSample::Records arrays, int number) {
    const bool isIndexed = arrays.back().name.endsWith("Index");
    arrays.push_back({"MappingInformationType", {mapping}});
    arrays.push_back({"ReferenceInformationType", {QByteArray(isIndexed ? "IndexToDirect" : "Direct")}});
    return {"LayerElement" + element, {number}, arrays};
}

} // namespace diorama::test
