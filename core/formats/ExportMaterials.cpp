#include "core/formats/ExportMaterials.h"

#include "core/assets/MaterialBytes.h"

#include <QSet>

namespace diorama {
namespace {

struct NameClaim {
    /// The lowest has the first choice. In order: a material node as it is, one that something lies over, and
    /// a model's own.
    int rank;
    Key key;
    QString name;
    QByteArray identity;
};

QByteArray identityOf(const ResolvedMaterial& resolved) {
    ByteWriter out;
    out.count(quint64(resolved.key));
    writeMaterial(out, resolved.material);
    writeAdditions(out, resolved.material);
    return out.view().toByteArray();
}

bool hasOwnSurface(const Node& node) {
    constexpr std::array fields{Field::Color,   Field::Metallic, Field::Roughness,
                                Field::Opacity, Field::Emission, Field::Texture};
    return std::ranges::any_of(fields, [&](Field field) { return node.has(field); });
}

std::vector<NameClaim> claimsIn(Package& package) {
    std::vector<NameClaim> claims;
    QSet<std::pair<int, QByteArray>> seen;
    package.forEachShown([&](const Node& node, const glm::dmat4&) {
        const StoredMesh* mesh = package.mesh(node);
        for (size_t index = 0; mesh && index < mesh->parts.size(); ++index) {
            const ResolvedMaterial resolved =
                resolveMaterial(package.scene, node, mesh->parts[index].material);
            const int rank = resolved.key == noKey ? 2 : hasOwnSurface(node) ? 1 : 0;
            if (const QByteArray identity = identityOf(resolved); !seen.contains({rank, identity})) {
                seen.insert({rank, identity});
                claims.push_back({rank, resolved.key, resolved.material.name, identity});
            }
        }
    });
    std::ranges::stable_sort(claims, {},
                             [](const NameClaim& claim) { return std::pair(claim.rank, claim.key); });
    return claims;
}

} // namespace

ExportMaterials::ExportMaterials(Package& package) : m_scene(package.scene) {
    if (m_scene.resources(Kind::Material).isEmpty()) {
        return;
    }
    const std::vector<NameClaim> claims = claimsIn(package);
    QSet<QString> wanted;
    for (const NameClaim& claim : claims) {
        wanted.insert(claim.name);
    }
    // For each name that a material node has taken, the last number that was put after it.
    QHash<QString, int> numbers;
    for (const NameClaim& claim : claims) {
        if (m_names.contains(claim.identity)) {
            continue;
        }
        QString name = claim.name;
        if (numbers.contains(claim.name)) {
            while (wanted.contains(name)) {
                name = claim.name + u' ' + QString::number(++numbers[claim.name]);
            }
        } else if (claim.key != noKey) {
            numbers.insert(name, 1);
        }
        m_names.insert(claim.identity, name);
    }
}

ResolvedMaterial ExportMaterials::resolve(const Node& node, const StoredPart& part) const {
    ResolvedMaterial resolved = resolveMaterial(m_scene, node, part.material);
    if (!m_names.isEmpty()) {
        resolved.material.name = m_names.value(identityOf(resolved), resolved.material.name);
    }
    return resolved;
}

} // namespace diorama
