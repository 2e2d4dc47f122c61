#include "core/formats/obj/ObjReader.h"

#include "core/base/Text.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/faces/FaceNodes.h"
#include "core/formats/obj/MtlConverter.h"
#include "core/formats/obj/ObjFile.h"
#include "core/os/Files.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

namespace diorama {
namespace {

/// One `mtllib` may name several files, and a name may have spaces in it.
QStringList mtlNamesIn(QString arguments) {
    static const QRegularExpression comment(R"((?<=\.mtl)\s+#.*)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gap(R"((?<=\.mtl)\s+)", QRegularExpression::CaseInsensitiveOption);
    return arguments.remove(u'"').remove(comment).split(gap, Qt::SkipEmptyParts);
}

class ObjMaterials {
public:
    ObjMaterials(const ObjFile& file, PackageBuilder& builder)
        : m_names(file.materials), m_builder(builder), m_converter(builder) {
        // A model and its MTL file are often renamed together, after it was written.
        const QString namesake = QFileInfo(builder.path()).completeBaseName() + ".mtl";
        QStringList references;
        for (const QString& arguments : file.libraries) {
            references += mtlNamesIn(arguments);
        }
        references.removeDuplicates();
        for (const QString& reference : std::as_const(references)) {
            if (const Result<> named = load(reference); !named && !load(namesake)) {
                m_lacksMtl = true;
                builder.notice(Text::tr("the materials in \"%1\" are left out: %2")
                                   .arg(reference.left(200), named.error()));
            }
        }
        if (references.isEmpty() && !m_names.isEmpty()) {
            std::ignore = load(namesake);
        }
    }

    void apply(StoredPart& part, quint32 number) {
        const MtlMaterial* source = definitionOf(number);
        if (!source) {
            part.material = plainMaterial(part);
            part.material.name = m_names.value(number).left(maxTextLength);
            return;
        }
        const auto [found, isNew] = m_converted.try_emplace(source);
        if (isNew) {
            found->second = m_converter.convert(*source);
        }
        part.material = found->second;
        // Vertex colours take the place of the material's, unless they are only a program's default of white.
        if (std::ranges::all_of(part.colors,
                                [](glm::u16vec4 color) { return color == glm::u16vec4(65535); })) {
            part.colors.clear();
        } else {
            part.material.color = {1, 1, 1, part.material.color.a};
        }
    }

private:
    Result<> load(const QString& reference) {
        const Result<QString> path =
            findCompanion(m_builder.path(), reference, m_builder.options().packFolder);
        if (!path || suffixOf(*path) != u"mtl") {
            return failure(path ? Text::tr("it is not an .mtl file") : path.error());
        }
        if (m_loaded.contains(*path)) {
            return {};
        }
        return readFile(*path, maxMtlFileBytes).map([&](const QByteArray& bytes) {
            m_loaded.insert(*path);
            for (const MtlMaterial& material : parseMtl(bytes, *path)) {
                m_definitions.try_emplace(material.name, material);
                m_namesByLooseName.insert(looseNameOf(material.name), material.name);
            }
        });
    }

    static QString looseNameOf(const QString& name) {
        return foldedName(name).remove(u'"').replace(u' ', u'_');
    }

    const MtlMaterial* definitionOf(quint32 number) {
        if (number == noIndex) {
            // Scanners write one material, and never say that they use it.
            return m_names.isEmpty() && m_definitions.size() == 1 ? &m_definitions.begin()->second : nullptr;
        }
        const QString& name = m_names.at(number);
        for (const QString& spelling : {name, name.section(" # ", 0, 0)}) {
            const QString defined = m_definitions.contains(spelling)
                                        ? spelling
                                        : m_namesByLooseName.value(looseNameOf(spelling), spelling);
            if (const auto found = m_definitions.find(defined); found != m_definitions.end()) {
                return &found->second;
            }
        }
        if (!m_lacksMtl && !m_loaded.isEmpty() && !name.isEmpty() && name != u"(null)") {
            m_builder.notice(Text::tr("the material \"%1\" is not in the MTL file").arg(name.left(200)));
        }
        return nullptr;
    }

    QStringList m_names;
    PackageBuilder& m_builder;
    MtlConverter m_converter;
    QSet<QString> m_loaded;
    std::map<QString, MtlMaterial> m_definitions;
    QHash<QString, QString> m_namesByLooseName;
    std::map<const MtlMaterial*, Material> m_converted;
    bool m_lacksMtl = false;
};

} // namespace

void readObj(PackageBuilder& builder) {
    QFile mapped(builder.path());
    ObjFile file = parseObj(mapModelFile(mapped), builder);
    ObjMaterials materials(file, builder);
    addFaceNodes(std::move(file.model), std::bind_front(&ObjMaterials::apply, &materials), builder);
}

} // namespace diorama
