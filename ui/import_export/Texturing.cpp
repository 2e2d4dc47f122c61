#include "ui/import_export/Texturing.h"

#include "core/assets/Blobs.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/base/Text.h"
#include "core/os/Files.h"
#include "core/scene/Hierarchy.h"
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

Edit texturing(const Scene& scene, const QList<Key>& keys, const AssetName& picture) {
    // The colour multiplies the picture, which people expect to see as it is. A tint of an earlier one stays.
    QList<Key> whitened = keys;
    whitened.removeIf([&](Key key) {
        return !scene.contains(key) || !scene.find(key)->get<AssetName>(Field::Texture).isNull();
    });
    // The history names a batch of batches after the first, where two unlike Sets would be just a "change".
    const Edit texture = Batch{{Set{keys, Field::Texture, picture}}};
    const Edit color = Batch{{Set{whitened, Field::Color, Color::fromRgb(0xffffff)}}};
    return Batch{{texture, color}};
}

} // namespace

QStringList pictureSuffixes() {
    QStringList suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        suffixes.append(QString::fromLatin1(format));
    }
    return suffixes;
}

QList<Key> selectedSurfaces(const Workspace& workspace) {
    const Scene& scene = workspace.draft().scene;
    QList<Key> keys = withDescendants(scene, selectedTops(workspace));
    keys.removeIf([&](Key key) { return !hasSurface(scene.find(key)->kind); });
    return keys;
}

void applyPicture(ImportExportContext& context, const GivenPicture& picture, const QList<Key>& keys) {
    context.tasks.run(
        {Text::tr("Reading the picture"),
         [&context, picture, keys](const ConversionWatch&) -> TaskQueue::Finish {
             return [&context, keys, name = storePicture(picture)] {
                 if (name) {
                     context.workspace.assets().noteStored(*name);
                     context.workspace.submit(texturing(context.workspace.draft().scene, keys, *name));
                 } else {
                     tell(context.window, Text::tr("The picture could not be used"), name.error());
                 }
             };
         }});
}

} // namespace diorama
