#include "ui/commands/file/PictureFile.h"

#include "core/base/Text.h"
#include "core/os/Files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

namespace diorama {

Result<> writePicture(const QString& path, const QImage& picture) {
    const QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
    constexpr int jpegQuality = 92;
    QBuffer bytes;
    if (format.isEmpty() || !picture.save(&bytes, format.constData(), format == "png" ? -1 : jpegQuality)) {
        return failure(Text::tr("Cannot write %1: end its name with .png or .jpg").arg(path));
    }
    return replaceFile(path, bytes.data());
}

} // namespace diorama
