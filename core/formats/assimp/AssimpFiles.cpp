#include "core/formats/assimp/AssimpFiles.h"

#include "core/formats/PackageBuilder.h"

#include <QFile>
#include <assimp/Importer.hpp>

namespace diorama {

const aiScene* parseWithAssimp(Assimp::Importer& importer, PackageBuilder& builder) {
    QFile file(builder.path());
    const QByteArrayView bytes = mapModelFile(file);
    return importer.ReadFileFromMemory(bytes.data(), size_t(bytes.size()), 0,
                                       qPrintable(suffixOf(builder.path())));
}

} // namespace diorama
