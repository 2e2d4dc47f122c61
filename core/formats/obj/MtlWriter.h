// Gathers the materials of an OBJ export, each once, and puts their pictures beside it.
#pragma once

#include "core/evaluate/NodeMaterial.h"
#include "core/formats/ExportFiles.h"
#include "core/formats/Package.h"

#include <QSet>

namespace diorama {

/// An OBJ has one set of texture coordinates, and it is this texture's. Its picture may be null.
const Texture& leadingTextureOf(const ResolvedMaterial& resolved);

class MtlWriter {
public:
    /// The pictures' names begin with the stem.
    MtlWriter(ExportFiles& files, Package& package, QString stem)
        : m_files(files), m_package(package), m_stem(std::move(stem)) {}

    /// Returns its name in the file.
    QByteArray add(const ResolvedMaterial& resolved);
    const QByteArray& text() const { return m_text; }

private:
    QByteArray newName(const ResolvedMaterial& resolved);
    void addOtherMaps(const Material& material, const Texture& leading);
    /// These add nothing if there is no picture.
    void addMap(const QByteArray& keyword, const AssetName& picture);
    void addGreyMap(const QByteArray& keyword, const AssetName& picture, int channel, float factor);
    void addFile(const QByteArray& keyword, const AssetName& name, const QByteArray& bytes);

    ExportFiles& m_files;
    Package& m_package;
    QString m_stem;
    QByteArray m_text;
    /// By all that a material holds.
    QHash<QByteArray, QByteArray> m_names;
    QSet<QByteArray> m_takenNames;
    /// By the picture, the channel and the factor.
    std::map<std::tuple<AssetName, int, float>, QByteArray> m_greyPictures;
};

} // namespace diorama
