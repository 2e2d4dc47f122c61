// FBX files that a test makes for itself, as text or as binary.
#pragma once

#include "tests/formats/Placed.h"

#include <variant>

namespace diorama::test {

struct FbxSampleRecord {
    using Numbers = std::vector<double>;
    using Indices = std::vector<qint32>;
    struct Raw {
        QByteArray bytes;
    };
    using Value = std::variant<int, double, QByteArray, Numbers, Indices, Raw>;

    QByteArray name;
    std::vector<Value> values;
    std::vector<FbxSampleRecord> children;
};

/// A property's name, and its values.
using FbxSampleProperties = std::vector<std::pair<QByteArray, std::vector<FbxSampleRecord::Value>>>;

struct FbxEncoding {
    int version = 7400;
    bool isBinary = false;
};

/// From version 7500 on a binary file has 64-bit sizes, and before 7000 objects have names in place of ids.
inline const std::vector<FbxEncoding> fbxEncodings{
    {7400, false}, {7400, true}, {7700, true}, {6100, false}, {6100, true}};

/// Its unit is the metre and Y is up, unless `settings` says otherwise.
class FbxSample {
public:
    using Records = std::vector<FbxSampleRecord>;

    explicit FbxSample(FbxEncoding encoding = {}) : m_encoding(encoding) {}

    /// These give the new object's number. That of the scene's root is 0.
    int add(const QByteArray& className, const QByteArray& name, const QByteArray& subclass, int target,
            const FbxSampleProperties& properties = {}, Records records = {},
            const QByteArray& targetProperty = {});
    /// A model with the triangle (1,0,0), (0,1,0), (0,0,1), and these further records in its geometry.
    int triangle(const QByteArray& name, int parent, const FbxSampleProperties& properties = {},
                 Records records = {});
    int texture(int material, const QByteArray& slot, const QByteArray& file,
                const FbxSampleProperties& properties = {});
    void connect(int source, int target, const QByteArray& property = {});

    FbxSampleRecord propertyList(const FbxSampleProperties& properties) const;
    QByteArray bytes() const;
    Package read(const Folder& folder = Folder()) const { return readWell(folder.write("a.fbx", bytes())); }
    std::string error() const { return errorOf(Folder().write("a.fbx", bytes())); }

    FbxSampleProperties settings{{"UnitScaleFactor", {100.0}}};
    /// They go into the file's header, and its top level.
    Records header;
    Records sections;

private:
    QByteArray textOf(const FbxSampleRecord& record) const;
    void appendBinary(QByteArray& file, const FbxSampleRecord& record) const;

    FbxEncoding m_encoding;
    Records m_objects;
    Records m_connections;
};

/// `mapping` is such as `ByPolygonVertex`.
FbxSampleRecord fbxSampleLayer(const QByteArray& element, const QByteArray& mapping,
                               FbxSample::Records arrays, int number = 0);

} // namespace diorama::test
