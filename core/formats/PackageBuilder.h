// What the readers of all formats share: it gathers a model's nodes, meshes and pictures within our limits.
// Readers give up by throwing BadInput, which `readPackage` turns into an error.
#pragma once

#include "core/formats/Formats.h"
#include "core/formats/PictureSearch.h"

class QFile;

namespace diorama {

inline constexpr qint64 maxModelFileBytes = (qint64{1} << 31) - 1;
/// Of a model's different meshes together, however often each is placed.
inline constexpr qint64 maxModelTriangles = 50'000'000;

[[noreturn]] void giveUp(const QString& reason);
[[noreturn]] void giveUpAsCutOff();

template <typename T>
T orGiveUp(Result<T> result) {
    if (!result) {
        giveUp(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The whole of a file that is not empty, valid while `file` is open.
QByteArrayView mapModelFile(QFile& file);

/// Within the range; what is not a number becomes the lowest.
float clamped(double number, float lowest, float highest);
/// Sets a number within the range that its field has.
void setClamped(Node& node, Field field, double number);

/// Makes the normals and tangents a unit long, and zeroes texture coordinates that are not finite.
void mendAttributes(StoredPart& part);
glm::u16vec4 vertexColorOf(glm::vec4 linear);

/// Programs fill titles, comments and extras with the paths of the author's files, which are private.
QString withoutFoldersInText(QString text);

/// For a part that has no material.
Material plainMaterial(const StoredPart& part);

class PackageBuilder {
public:
    PackageBuilder(QString path, const FormatOptions& options);

    const QString& path() const { return m_path; }
    const FormatOptions& options() const { return m_options; }

    void notice(const QString& text) { m_package.notice(text); }
    /// Names something that we do not keep. All of them make one notice.
    void leaveOut(const QString& what);

    /// Call it before making room for them.
    void countTriangles(qint64 count);
    MeshRef addMesh(StoredMesh mesh);

    /// These two give null, with a notice, for what is missing or no picture.
    AssetName addPicture(const QByteArray& bytes, const QString& label);
    AssetName addPictureFile(const QString& reference);
    /// A picture as the PNG or JPEG that `addPicture` would store, for one that is looked at or combined
    /// first. Empty, with a notice, where that gives null. `namingFile` is the model, or its MTL file.
    QByteArray readPictureFile(const QString& reference, const QString& namingFile);
    /// The same, for a picture that is inside the model.
    QByteArray storablePicture(const QByteArray& bytes, const QString& label, const QString& suffix);

    /// For a zip: takes in a model that was read on its own, with its assets and notices.
    void addPackage(const Package& model, Key parent);
    void setFormatInZip(const QString& suffix) { m_package.formatInZip = suffix; }

    /// As its parent's last child. It gets its key and order here.
    Key addNode(Node node);
    Transform transformOf(const glm::dmat4& matrix, const QString& nodeName);

    /// The model's author and licence, as one text for people to read. Its top nodes get it.
    void setCredit(const QString& credit);

    Package finish();

private:
    void creditNodesUnder(Key parent);
    QByteArray passOverPicture(const QString& label, const QString& reason);
    AssetName storePicture(const QByteArray& blob);

    QString m_path;
    const FormatOptions& m_options;
    Package m_package;
    KeySource m_keys;
    QStringList m_leftOut;
    QString m_credit;
    PictureSearch m_pictureSearch{m_path, m_options.textures, m_options.packFolder};
    QHash<QString, AssetName> m_pictureFiles;
};

} // namespace diorama
