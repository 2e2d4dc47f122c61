#include "core/store/Blobs.h"

#include "core/base/Text.h"
#include "core/os/Folders.h"
#include "core/scene/MeshBlob.h"
#include "core/scene/PictureBlob.h"
#include "core/store/Files.h"

#include <QDateTime>
#include <QDir>

namespace diorama {
namespace {

constexpr std::array blobSuffixes{u".mesh", u".png", u".jpg"};

} // namespace

Result<> checkBlob(QByteArrayView blob) {
    if (pictureFormatOf(blob)) {
        return sizeOfPicture(blob).and_then(checkPictureSize);
    }
    return meshFromBlob(blob).map([](const StoredMesh&) {});
}

QString suffixOfBlob(QByteArrayView blob) {
    const auto format = pictureFormatOf(blob);
    return QString::fromUtf16(blobSuffixes[format ? size_t(*format) + 1 : 0]);
}

Blobs Blobs::ofThisMachine() {
    return Blobs(dataFolder("assets").value_or(QString()));
}

Blobs Blobs::beside(const QString& sceneFile) {
    const QFileInfo file(sceneFile);
    return Blobs(file.absoluteDir().filePath(file.completeBaseName() + ".assets"));
}

QString Blobs::pathOf(const AssetName& name) const {
    for (QStringView suffix : blobSuffixes) {
        if (QString path = m_folder + u'/' + name.toString() + suffix.toString(); QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

QList<AssetName> Blobs::names() const {
    QList<AssetName> names;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (const auto name = AssetName::parse(file.completeBaseName()); name && contains(*name)) {
            names.append(*name);
        }
    }
    return names;
}

bool Blobs::noteUse(const AssetName& name) const {
    QFile file(pathOf(name));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    return true;
}

Result<QByteArray> Blobs::read(const AssetName& name) const {
    const QString path = pathOf(name);
    if (path.isEmpty()) {
        return failure(
            Text::tr("%1 lacks the asset %2").arg(QDir::toNativeSeparators(m_folder), name.toString()));
    }
    Result<QByteArray> blob = readFile(path, maxAssetBytes);
    if (blob && AssetName::of(*blob) != name) {
        return failure(Text::tr("%1 is damaged, or has been edited").arg(QDir::toNativeSeparators(path)));
    }
    return blob;
}

QList<AssetName> Blobs::neededBy(const AssetName& name) const {
    QFile file(pathOf(name));
    // Mapped, so that only its head is read.
    const uchar* bytes = file.fileName().endsWith(".mesh") && file.open(QIODevice::ReadOnly)
                             ? file.map(0, file.size())
                             : nullptr;
    return bytes ? picturesOfMeshBlob({bytes, file.size()}).value_or(QList<AssetName>()) : QList<AssetName>();
}

Result<AssetName> Blobs::put(QByteArrayView blob) const {
    const AssetName name = AssetName::of(blob);
    return checkBlob(blob).and_then([&] { return putChecked(name, blob); }).map([&] { return name; });
}

Result<> Blobs::putChecked(const AssetName& name, QByteArrayView blob) const {
    if (m_folder.isEmpty()) {
        return failure(Text::tr("There is no folder to keep assets in. Check HOME and XDG_DATA_HOME."));
    }
    QDir().mkdir(m_folder);
    return replaceFile(m_folder + u'/' + name.toString() + suffixOfBlob(blob), blob);
}

void Blobs::remove(const AssetName& name) const {
    if (const QString path = pathOf(name); !path.isEmpty()) {
        QFile::remove(path);
    }
}

} // namespace diorama
