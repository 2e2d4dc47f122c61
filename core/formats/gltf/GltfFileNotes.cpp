#include "core/formats/gltf/GltfFileNotes.h"

#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"
#include "core/formats/gltf/Carried.h"

namespace diorama {
namespace {

/// Opens `extras` with those that a model's file had, for ours to follow.
void beginSharedExtras(JsonWriter& out, const Properties& file, const QString& name) {
    out.name("extras").beginObject();
    const Properties theirs = carriedObject(file, name);
    for (const auto& [member, json] : theirs.members()) {
        if (member != u"diorama") {
            out.userName(member).raw(json);
        }
    }
    if (theirs.isEmpty()) {
        writeCarried(out, "extras", file, name);
    }
}

} // namespace

GltfFileNotes::GltfFileNotes(const Scene& scene) : m_credits(creditsInUse(scene)) {
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (isVisible && isLight(node.kind) && !m_isPhotometric) {
            m_isPhotometric = node.get<Properties>(Field::SourceExtras).jsonOf("isPhotometric").has_value();
        }
        return isVisible;
    });
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        const bool lacksCredit = node.get<bool>(Field::Visible) && node.get<QString>(Field::Credit).isEmpty();
        m_hasUncredited = m_hasUncredited || (lacksCredit && hasSurface(node.kind));
        return lacksCredit;
    });
}

void GltfFileNotes::note(const Node& node, int index) {
    const auto credit = node.get<QString>(Field::Credit);
    const Properties file = carriedObject(node.get<Properties>(Field::SourceExtras), "file");
    if (credit.isEmpty() && file.isEmpty()) {
        return;
    }
    JsonWriter out;
    out.beginObject().name("node").count(index);
    if (!credit.isEmpty()) {
        out.name("credit").text(credit);
    }
    if (!file.isEmpty()) {
        out.name("file").raw(file.toJson());
        m_files.insert(file.toJson());
    }
    m_models.append(out.endObject().bytes());
}

bool GltfFileNotes::needsModels() const {
    return m_files.size() > 1 || m_credits.size() > (m_hasUncredited ? 0 : 1);
}

Properties GltfFileNotes::onlyFile() const {
    return m_files.size() == 1 ? *Properties::fromJson(*m_files.begin()) : Properties();
}

void GltfFileNotes::writeForAsset(JsonWriter& out) const {
    if (!m_credits.isEmpty()) {
        out.name("copyright").text(m_credits.join(u'\n'));
    }
    if (!needsModels() && !m_isPhotometric) {
        writeCarried(out, "extras", onlyFile(), "assetExtras");
        return;
    }
    beginSharedExtras(out, onlyFile(), "assetExtras");
    out.name("diorama").beginObject().name("isPhotometric").boolean(m_isPhotometric);
    if (needsModels()) {
        out.name("models").raw('[' + m_models.join(',') + ']');
    }
    out.endObject().endObject();
}

void GltfFileNotes::writeForScene(JsonWriter& out) const {
    if (m_gameData.isEmpty()) {
        writeCarried(out, "extras", onlyFile(), "sceneExtras");
        return;
    }
    beginSharedExtras(out, onlyFile(), "sceneExtras");
    out.name("diorama").raw(m_gameData).endObject();
}

void GltfFileNotes::writeForFile(JsonWriter& out) const {
    writeCarried(out, "extras", onlyFile(), "extras");
}

} // namespace diorama
