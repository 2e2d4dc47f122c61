// What the readers of FBX, DAE and 3MF share: from a tree of matrices in a file's own space to a package's
// nodes.
#pragma once

#include "core/formats/parsed/ParsedMesh.h"

namespace diorama {

struct ParsedNode {
    static constexpr int none = -1;

    /// Its kind, its name and its fields, with lengths in metres. A group that has a mesh becomes a mesh
    /// node.
    Node node;
    int parent = none;
    glm::dmat4 matrix{1};
    /// Moves its mesh, or turns its light or camera to face along -Z. Its children do not follow it.
    glm::dmat4 contentMatrix{1};
    int mesh = none;
    /// For a lamp that need not fade with the square of the distance, as ours do: how bright it is so many
    /// metres away. It gets the intensity that gives the same at the middle of the model.
    std::function<double(double)> luxAt;
};

struct ParsedScene {
    /// From the file's unit and axes to ours.
    glm::dmat3 space{1};
    /// Parents come first.
    std::vector<ParsedNode> nodes;
    std::vector<ParsedMesh> meshes;

    double metresPerUnit() const;
    /// It gives up if there are too many, or if the node would lie too deep.
    int addNode(ParsedNode node, int depth);
    /// It gives `ParsedNode::none` for a mesh with no faces.
    int addMesh(ParsedMesh mesh);
};

/// Every vertex comes to lie where the file has it, in our space. What a node's Transform cannot hold, such
/// as a skew, goes into its mesh and its children. A model that is far from the origin is moved there, by the
/// rule of MapOffset.h. It gives up if there is no triangle.
void addParsedScene(ParsedScene scene, PackageBuilder& builder);

/// One text from those of the parts that the file states. A title alone credits nobody, and gives none.
QString creditFrom(const QString& title, const QString& author, const QStringList& terms);

} // namespace diorama
