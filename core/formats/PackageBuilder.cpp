#include "core/formats/PackageBuilder.h"

#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/base/BadInput.h"
#include "core/base/Text.h"
#include "core/formats/OtherPictures.h"
#include "core/formats/ReferencedFiles.h"
#include "core/os/Files.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/SourcePath.h"

#include <QFile>
#include <QRegularExpression>
#include <glm/geometric.hpp>

namespace diorama {
namespace {

/// Converting one file twice gives the same scene, and different files get keys that lie far apart.
Key firstKeyFor(const QString& path) {
    constexpr quint64 margin = quint64{1} << 40;
    return Key{margin + (quint64(digestOf(QFileInfo(path).fileName().toUtf8())) >> 12)};
}

void mendTangents(StoredPart& part) {
    const auto hasNoLength = [](glm::vec4 tangent) {
        return !std::isnormal(glm::length(glm::vec3(tangent)));
    };
    if (part.normals.empty() || std::ranges::all_of(part.tangents, hasNoLength)) {
        part.tangents.clear();
    }
    for (glm::vec4& tangent : part.tangents) {
        const glm::vec3 along = hasNoLength(tangent) ? glm::vec3(1, 0, 0) : glm::vec3(tangent);
        const float length = glm::length(along);
        tangent = {std::abs(length - 1) > 1e-4F ? along / length : along, tangent.w < 0 ? -1 : 1};
    }
}

} // namespace

QString withoutFoldersInText(QString text) {
    // A name ends at a file's suffix, so that the words after a path are not taken for more of it.
    static const QRegularExpression folders(
        R"((?<![\w/.:\\])(file:/*)?([a-z]:[\\/]|\\\\|/(home|Users|Volumes|media|mnt)/))"
        R"((((?!\.\w{2,5}\s)[^\\/:,;"]){0,80}[\\/])*)",
        QRegularExpression::CaseInsensitiveOption);
    return text.remove(folders);
}

void giveUp(const QString& reason) {
    throw BadInput{reason};
}

void giveUpAsCutOff() {
    giveUp(Text::tr("it is cut off, or not what its extension says"));
}

QByteArrayView mapModelFile(QFile& file) {
    const QFileInfo info(file);
    if (info.exists() && !info.isFile()) {
        giveUp(Text::tr("it is not a file"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        giveUp(file.errorString());
    }
    if (file.size() == 0 || file.size() > maxModelFileBytes) {
        giveUp(file.size() == 0 ? Text::tr("it is empty") : Text::tr("it is 2 GiB or larger"));
    }
    const uchar* bytes = file.map(0, file.size());
    // Some network disks refuse a mapping that is shared.
    bytes = bytes ? bytes : file.map(0, file.size(), QFile::MapPrivateOption);
    if (!bytes) {
        giveUp(file.errorString());
    }
    return {bytes, file.size()};
}

float clamped(double number, float lowest, float highest) {
    return number > lowest ? float(std::min<double>(number, highest)) : lowest;
}

void setClamped(Node& node, Field field, double number) {
    node.set(field, clamped(number, infoOf(field).minimum, infoOf(field).maximum));
}

void mendAttributes(StoredPart& part) {
    if (std::ranges::all_of(part.normals, [](glm::vec3 normal) { return normal == glm::vec3(0); })) {
        part.normals.clear();
    }
    for (glm::vec3& normal : part.normals) {
        if (const float length = glm::length(normal); !std::isnormal(length)) {
            normal = {0, 1, 0};
        } else if (std::abs(length - 1) > 1e-4F) {
            normal /= length;
        }
    }
    mendTangents(part);
    for (std::vector<glm::vec2>* uvs : {&part.uvs, &part.secondUvs}) {
        std::ranges::replace_if(
            *uvs, [](glm::vec2 uv) { return !std::isfinite(uv.x + uv.y); }, glm::vec2(0));
    }
}

glm::u16vec4 vertexColorOf(glm::vec4 linear) {
    const auto channel = [&](int index) { return std::lround(clamped(linear[index], 0, 1) * 65535); };
    return {channel(0), channel(1), channel(2), channel(3)};
}

Material plainMaterial(const StoredPart& part) {
    const glm::vec3 grey = linearOf(std::get<Color>(infoOf(Field::Color).usual));
    return {.color = {part.colors.empty() ? grey : glm::vec3(1), 1}, .isDoubleSided = true};
}

PackageBuilder::PackageBuilder(QString path, const FormatOptions& options)
    : m_path(std::move(path)), m_options(options), m_keys(firstKeyFor(m_path)) {}

void PackageBuilder::leaveOut(const QString& what) {
    constexpr qsizetype mostNamed = 30;
    if (m_leftOut.size() < mostNamed && !m_leftOut.contains(what.left(80))) {
        m_leftOut.append(what.left(80));
    }
}

void PackageBuilder::countTriangles(qint64 count) {
    m_package.storedTriangles += count;
    if (m_package.storedTriangles > maxModelTriangles) {
        giveUp(Text::tr("it has more than %1 million triangles").arg(maxModelTriangles / 1'000'000));
    }
}

MeshRef PackageBuilder::addMesh(StoredMesh mesh) {
    mesh.name = nameWithoutFolders(mesh.name);
    for (StoredPart& part : mesh.parts) {
        part.material.name = nameWithoutFolders(part.material.name);
    }
    const QByteArray blob = orGiveUp(meshToBlob(mesh));
    const AssetName name = AssetName::of(blob);
    m_package.made.insert(name, blob);
    const Bounds bounds = mesh.bounds();
    return {name, bounds.min, bounds.max};
}

QByteArray PackageBuilder::passOverPicture(const QString& label, const QString& reason) {
    notice(Text::tr("the texture \"%1\" is left out: %2").arg(label.right(200), reason));
    return {};
}

QByteArray PackageBuilder::storablePicture(const QByteArray& bytes, const QString& label,
                                           const QString& suffix) {
    const bool keepsItsFormat = pictureFormatOf(bytes).has_value();
    const Result<QSize> size = keepsItsFormat ? sizeOfPicture(bytes) : sizeOfOtherPicture(bytes, suffix);
    if (!size) {
        return passOverPicture(label, size.error());
    }
    if (const Result<> checked = checkPictureSize(*size); !checked) {
        giveUp(Text::tr("the texture \"%1\": %2").arg(label.right(200), checked.error()));
    }
    const Result<QByteArray> blob = keepsItsFormat ? withoutMetadata(bytes) : otherPictureAsPng(bytes);
    return blob ? *blob : passOverPicture(label, blob.error());
}

AssetName PackageBuilder::storePicture(const QByteArray& blob) {
    if (blob.isEmpty()) {
        return {};
    }
    const AssetName name = AssetName::of(blob);
    m_package.made.insert(name, blob);
    return name;
}

AssetName PackageBuilder::addPicture(const QByteArray& bytes, const QString& label) {
    return storePicture(storablePicture(bytes, label, suffixOf(label)));
}

AssetName PackageBuilder::addPictureFile(const QString& reference) {
    if (!m_pictureFiles.contains(reference)) {
        m_pictureFiles.insert(reference, storePicture(readPictureFile(reference, m_path)));
    }
    return m_pictureFiles.value(reference);
}

QByteArray PackageBuilder::readPictureFile(const QString& reference, const QString& namingFile) {
    const Result<QString> path = m_pictureSearch.find(namingFile, reference);
    if (!path && path.error() == fileIsMissing()) {
        m_package.noteMissingTexture(spellingsOf(reference)->first().section(u'/', -1).right(200));
    }
    const Result<QByteArray> bytes =
        path.and_then([](const QString& found) { return readFile(found, maxAssetBytes); });
    return bytes ? storablePicture(*bytes, reference, suffixOf(*path))
                 : passOverPicture(reference, bytes.error());
}

void PackageBuilder::addPackage(const Package& model, Key parent) {
    m_package.made.insert(model.made);
    for (const QString& text : model.notices) {
        notice(text);
    }
    for (const QString& fileName : model.missingTextures) {
        m_package.noteMissingTexture(fileName);
    }
    QHash<Key, Key> keys{{noKey, parent}};
    for (Key key : withDescendants(model.scene, model.scene.children(noKey))) {
        Node node = *model.scene.find(key);
        node.parent = keys.value(node.parent);
        keys.insert(key, addNode(std::move(node)));
    }
}

Key PackageBuilder::addNode(Node node) {
    const Key key = m_keys.next();
    node.key = key;
    node.name = nameWithoutFolders(node.name).left(maxTextLength);
    node.order = double(m_package.scene.childCount(node.parent) + 1);
    if (const Result<> checked = check(node); !checked) {
        giveUp(Text::tr("the object \"%1\": %2").arg(node.name.left(80), checked.error()));
    }
    m_package.scene.put(share(std::move(node)));
    orGiveUp(checkRoomFor(m_package.scene));
    return key;
}

Transform PackageBuilder::transformOf(const glm::dmat4& matrix, const QString& nodeName) {
    const auto [transform, isExact] = decompose(matrix);
    if (!isExact) {
        notice(Text::tr("\"%1\" is skewed in the file, and has the nearest shape without skew")
                   .arg(nodeName.left(80)));
    }
    return transform;
}

void PackageBuilder::setCredit(const QString& credit) {
    m_credit = withoutFoldersInText(credit.simplified());
    if (m_credit.size() > maxTextLength) {
        notice(Text::tr("its credit is cut down to %1 characters").arg(maxTextLength));
        m_credit.truncate(maxTextLength - (m_credit[maxTextLength - 1].isHighSurrogate() ? 1 : 0));
    }
}

void PackageBuilder::creditNodesUnder(Key parent) {
    for (Key key : m_package.scene.children(parent)) {
        if (const Node& node = *m_package.scene.find(key); hasField(node.kind, Field::Credit)) {
            m_package.scene.put(share(node.with(Field::Credit, m_credit)));
        } else {
            creditNodesUnder(key);
        }
    }
}

Package PackageBuilder::finish() {
    orGiveUp(check(m_package.scene));
    if (!m_credit.isEmpty()) {
        creditNodesUnder(noKey);
    }
    if (!m_leftOut.isEmpty()) {
        m_package.notices.prepend(Text::tr("not kept: %1").arg(m_leftOut.join(", ")));
    }
    return std::move(m_package);
}

} // namespace diorama
