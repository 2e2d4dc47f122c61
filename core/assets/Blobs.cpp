#include "core/assets/Blobs.h"

#include "core/assets/MeshBlob.h"
#include "core/assets/PictureBlob.h"
#include "core/base/Text.h"
#include "core/os/Descriptor.h"
#include "core/os/FileAccess.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"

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
    const QFileInfo file(realPathOf(sceneFile));
    // `town.v2.assets` belongs to `town.v2.diorama`.
    const QString name = file.suffix() == u"diorama" ? file.completeBaseName() + ".assets"
                                                     : file.fileName() + ".diorama-assets";
    Blobs blobs(file.dir().filePath(name));
    blobs.m_sceneFile = file.filePath();
    return blobs;
}

Blobs Blobs::readableBy(const QString& sceneFile) {
    const QFileInfo file(sceneFile);
    Blobs blobs = beside(sceneFile);
    blobs.m_formerFolder = file.absoluteDir().filePath(file.completeBaseName() + ".assets");
    return blobs;
}

QString Blobs::pathOf(const AssetName& name) const {
    for (const QString& folder : {m_folder, m_formerFolder}) {
        for (QStringView suffix : blobSuffixes) {
            QString path = folder + u'/' + name.toString() + suffix.toString();
            if (!folder.isEmpty() && QFileInfo(path).isFile()) {
                return path;
            }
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
    if (!file.fileName().endsWith(".mesh") || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    // Mapped, so that only its head is read. Some network disks refuse that.
    const uchar* mapped = file.map(0, file.size());
    return (mapped ? picturesOfMeshBlob({mapped, file.size()})
                   : picturesOfMeshBlob(file.read(std::min<qint64>(file.size(), maxAssetBytes))))
        .value_or(QList<AssetName>());
}

Result<AssetName> Blobs::put(QByteArrayView blob) const {
    const AssetName name = AssetName::of(blob);
    return checkBlob(blob).and_then([&] { return putChecked(name, blob); }).map([&] { return name; });
}

Result<> Blobs::putChecked(const AssetName& name, QByteArrayView blob) const {
    if (m_folder.isEmpty()) {
        return failure(Text::tr("There is no folder to keep assets in. Check HOME and XDG_DATA_HOME."));
    }
    const QString path = m_folder + u'/' + name.toString() + suffixOfBlob(blob);
    if (blob.size() > maxAssetBytes) {
        return failure(tooLargeToWrite(path, maxAssetBytes));
    }
    if (QDir().mkdir(m_folder)) {
        shareLike(m_sceneFile, m_folder);
        std::ignore = syncFolder(QFileInfo(m_folder).path());
    }
    return replaceFile(path, blob).map([&] { shareLike(m_sceneFile, path); });
}

void Blobs::remove(const AssetName& name) const {
    if (const QString path = pathOf(name); !path.isEmpty()) {
        QFile::remove(path);
    }
}

} // namespace diorama
