#include "core/formats/assimp/AssimpFiles.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/assimp/AssimpPrecheck.h"
#include "core/os/Files.h"

#include <QFile>
#include <QSet>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/scene.h>

#include <span>

namespace diorama {
namespace {

class AssimpFileSystem : public Assimp::IOSystem {
public:
    explicit AssimpFileSystem(PackageBuilder& builder)
        : m_builder(builder), m_file(builder.path()),
          m_model(screenedForAssimp(mapModelFile(m_file), suffixOf(builder.path()))) {}

    /// Assimp never learns the real path, which it would mangle.
    std::string modelName() const { return "model." + suffixOf(m_builder.path()).toStdString(); }

    bool Exists(const char* /*name*/) const override { return true; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const QByteArrayView bytes =
            name == modelName() ? QByteArrayView(m_model) : material(textFromFile(name));
        return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes.data()),
                                          size_t(bytes.size()));
    }

    /// Assimp makes up a grey material for each that the MTL files lack.
    void noticeUndefinedMaterials(const aiScene& scene) const {
        if (m_lacksMtl || m_definitions.isEmpty()) {
            return;
        }
        for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
            const QByteArray name = material->GetName().C_Str();
            if (name != AI_DEFAULT_MATERIAL_NAME && !m_definitions.contains("newmtl " + name.simplified())) {
                m_builder.notice(Text::tr("the material \"%1\" is not in the MTL file")
                                     .arg(textFromFile(name.constData()).left(200)));
            }
        }
    }

private:
    Result<QByteArray> readMtl(const QString& reference) const {
        return findCompanion(m_builder.path(), reference).and_then([](const QString& path) {
            return suffixOf(path) == u"mtl" ? readFile(path, maxMtlFileBytes)
                                            : failure(Text::tr("it is not an .mtl file"));
        });
    }

    QByteArrayView material(const QString& reference) {
        // A model and its MTL file are often renamed together, after it was written.
        const QString namesake = QFileInfo(m_builder.path()).completeBaseName() + ".mtl";
        const Result<QByteArray> named = readMtl(reference);
        const Result<QByteArray> text = named ? named : readMtl(namesake);
        if (!text) {
            m_lacksMtl = true;
            m_builder.notice(
                Text::tr("the materials in \"%1\" are left out: %2").arg(reference.left(200), named.error()));
        }
        // Assimp gives up on a file that is very short.
        m_material = screenedForAssimp(text.value_or(QByteArray()), "mtl") + QByteArray(16, '\n');
        for (const QByteArray& line : m_material.split('\n')) {
            if (line.startsWith("newmtl")) {
                m_definitions.insert(line.simplified());
            }
        }
        return m_material;
    }

    PackageBuilder& m_builder;
    QFile m_file;
    QByteArray m_model;
    QByteArray m_material;
    QSet<QByteArray> m_definitions;
    bool m_lacksMtl = false;
};

} // namespace

const aiScene* parseWithAssimp(Assimp::Importer& importer, PackageBuilder& builder) {
    auto* files = new AssimpFileSystem(builder);
    // The importer owns it from here.
    importer.SetIOHandler(files);
    const aiScene* scene = importer.ReadFile(files->modelName(), 0);
    if (scene) {
        files->noticeUndefinedMaterials(*scene);
    }
    return scene;
}

} // namespace diorama
