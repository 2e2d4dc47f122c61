#include "ui/import_export/Texturing.h"

#include "core/assets/Blobs.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/authoring/Texture.h"
#include "core/authoring/materials/Assigning.h"
#include "core/base/Text.h"
#include "core/import/land/HeightPictures.h"
#include "core/os/Files.h"
#include "ui/assets/AssetCache.h"
#include "ui/dialogs/Questions.h"
#include "ui/workspace/SelectedNodes.h"

#include <QBuffer>
#include <QImageReader>

namespace diorama {
namespace {

Result<QByteArray> encodedPicture(const QImage& pixels, const char* format) {
    constexpr int jpegQuality = 95;
    QBuffer buffer;
    if (!pixels.save(&buffer, format, qstrcmp(format, "jpeg") == 0 ? jpegQuality : -1)) {
        return failure(Text::tr("it is not a picture, or it is damaged"));
    }
    return buffer.data();
}

Result<QByteArray> asPictureBlob(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const auto format = pictureFormatOf(bytes);
    // A photograph that says it is turned must be turned here, as glTF ignores that.
    if (format && reader.transformation() == QImageIOHandler::TransformationNone) {
        // Taking its metadata off would make one that is cut off look whole.
        return sizeOfPicture(bytes).map([&](QSize) { return bytes; });
    }
    return checkPictureSize(reader.size()).and_then([&] {
        return encodedPicture(reader.read(), format == PictureFormat::Jpeg ? "jpeg" : "png");
    });
}

Result<AssetName> storePicture(const GivenPicture& picture) {
    // Qt carries comments and colour profiles over into what it encodes.
    const auto store = [](const QByteArray& blob) {
        return Blobs::ofThisMachine().put(withoutMetadata(blob));
    };
    if (const auto* pixels = std::get_if<QImage>(&picture)) {
        return encodedPicture(*pixels, "png").and_then(store);
    }
    const auto& path = std::get<QString>(picture);
    return readFile(path, maxAssetBytes).and_then([&](const QByteArray& bytes) {
        return asPictureBlob(bytes).and_then(store).map_error([&](const QString& reason) {
            return Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reason);
        });
    });
}

void storeAndSubmit(ImportExportContext& context, const GivenPicture& picture,
                    const std::function<Edit(const Scene&, const AssetName&)>& editFor) {
    context.tasks.run({Text::tr("Reading the picture"),
                       [&context, picture, editFor](const ConversionWatch&) -> TaskQueue::Finish {
                           return [&context, editFor, name = storePicture(picture)] {
                               if (name) {
                                   context.workspace.assets().noteStored(*name);
                                   context.workspace.submit(editFor(context.workspace.shown(), *name));
                               } else {
                                   tell(context.window, Text::tr("The picture could not be used"),
                                        name.error());
                               }
                           };
                       }});
}

} // namespace

QStringList pictureSuffixes() {
    QStringList suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        suffixes.append(QString::fromLatin1(format));
    }
    return suffixes;
}

Result<AssetName> storeHeightPicture(const QString& path) {
    const auto store = [](const QByteArray& blob) {
        return checkHeightPicture(blob).and_then([&]() -> Result<AssetName> {
            if (QImage::fromData(blob).isNull()) {
                return failure(Text::tr("the picture is cut off or damaged"));
            }
            return Blobs::ofThisMachine().put(withoutMetadata(blob));
        });
    };
    return readFile(path, maxAssetBytes).and_then([&](const QByteArray& bytes) {
        return asPictureBlob(bytes).and_then(store).map_error([&](const QString& reason) {
            return Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reason);
        });
    });
}

QList<Key> selectedSurfaces(const Workspace& workspace) {
    return surfacesUnder(workspace.shown(), selectedTops(workspace));
}

void applyPicture(ImportExportContext& context, const GivenPicture& picture, const QList<Key>& keys) {
    storeAndSubmit(context, picture, [keys](const Scene& scene, const AssetName& name) {
        return texturing(scene, keys, name);
    });
}

void applyPicture(ImportExportContext& context, const GivenPicture& picture, const QList<Key>& materials,
                  Field field) {
    storeAndSubmit(context, picture, [materials, field](const Scene& scene, const AssetName& name) {
        return settingPicture(scene, materials, field, name);
    });
}

} // namespace diorama
