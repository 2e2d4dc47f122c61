// Where a COLLADA node stands, and how skins and morphs move a mesh. All is in the file's own space.
#pragma once

#include "core/formats/dae/DaeDocument.h"
#include "core/formats/parsed/ParsedMesh.h"

namespace diorama {

/// The product of its transforms, in their order.
glm::dmat4 matrixOfDaeNode(const XmlElement& node, const DaeDocument& document);

/// Mixes the positions of the morph's own mesh with those of its targets, by the weights that it stores.
void applyDaeMorph(IndexedModel& model, const XmlElement& morph, DaeDocument& document);

class DaeJoints {
public:
    DaeJoints(DaeDocument& document, const XmlElement& visualScene);

    /// Moves the positions of the skin's mesh to where its joints hold them, in the scene's space. False if a
    /// joint is not in the scene: the mesh then has the shape in which it was bound.
    bool pose(IndexedModel& model, const XmlElement& skin, const XmlElement& instance,
              const glm::dmat4& nodeWorld) const;

private:
    void addUnder(const XmlElement& parent, const glm::dmat4& world);
    const XmlElement* jointNamed(const QString& name, const XmlElement& instance) const;

    DaeDocument& m_document;
    const XmlElement& m_visualScene;
    std::map<const XmlElement*, glm::dmat4> m_worlds;
};

} // namespace diorama
