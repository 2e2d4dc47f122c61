#include "core/formats/gltf/GltfFileNotes.h"

#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"
#include "core/formats/gltf/Carried.h"

namespace diorama {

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
    out.name("extras").beginObject();
    const Properties theirs = carriedObject(onlyFile(), "assetExtras");
    for (const Properties::Entry& entry : theirs.entries()) {
        if (entry.name != u"diorama") {
            writeCarried(out, entry.name.toStdString(), theirs, entry.name);
        }
    }
    if (theirs.isEmpty()) {
        writeCarried(out, "extras", onlyFile(), "assetExtras");
    }
    out.name("diorama").beginObject().name("isPhotometric").boolean(m_isPhotometric);
    if (needsModels()) {
        out.name("models").raw('[' + m_models.join(',') + ']');
    }
    out.endObject().endObject();
}

void GltfFileNotes::writeForScene(JsonWriter& out) const {
    writeCarried(out, "extras", onlyFile(), "sceneExtras");
}

void GltfFileNotes::writeForFile(JsonWriter& out) const {
    writeCarried(out, "extras", onlyFile(), "extras");
}

} // namespace diorama
