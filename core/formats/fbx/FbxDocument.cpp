#include "core/formats/fbx/FbxDocument.h"

#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/fbx/FbxValues.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace diorama {
namespace {

/// A property's name and types come before its value.
int placeOfFbxValue(const FbxRecord& property) {
    return property.name == "P" ? 4 : 3;
}

/// A text file has `Model::Cup`, and a binary one `Cup`, two marks, and `Model`.
std::string_view withoutFbxClass(std::string_view fullName) {
    if (const size_t mark = fullName.find(std::string_view("\0\1", 2)); mark != std::string_view::npos) {
        return fullName.substr(0, mark);
    }
    const size_t colons = fullName.find("::");
    return colons == std::string_view::npos ? fullName : fullName.substr(colons + 2);
}

} // namespace

FbxProperties::FbxProperties(const FbxRecord& owner, const FbxProperties* classTemplate)
    : m_template(classTemplate) {
    for (const std::string_view list : {"Properties60", "Properties70"}) {
        for (const FbxRecord& property : owner[list].children) {
            m_records[property.text()] = &property;
        }
    }
}

const FbxRecord& FbxProperties::find(std::string_view name) const {
    static const FbxRecord none;
    if (const auto found = m_records.find(name); found != m_records.end()) {
        return *found->second;
    }
    return m_template ? m_template->find(name) : none;
}

std::optional<double> FbxProperties::number(std::string_view name) const {
    const FbxRecord& property = find(name);
    return property.number(placeOfFbxValue(property));
}

std::optional<glm::dvec3> FbxProperties::vector(std::string_view name) const {
    const FbxRecord& property = find(name);
    const int place = placeOfFbxValue(property);
    const std::optional<double> first = property.number(place);
    if (!first) {
        return {};
    }
    return glm::dvec3(*first, property.number(place + 1).value_or(*first),
                      property.number(place + 2).value_or(*first));
}

std::string_view FbxProperties::text(std::string_view name) const {
    const FbxRecord& property = find(name);
    return property.text(placeOfFbxValue(property));
}

std::vector<const FbxObject*> FbxObject::sourcesOf(std::string_view className,
                                                   std::string_view property) const {
    std::vector<const FbxObject*> found;
    for (const Link& link : sources) {
        if (link.object->record.name == className && link.property == property) {
            found.push_back(link.object);
        }
    }
    return found;
}

const FbxObject* FbxObject::sourceOf(std::string_view className, std::string_view property) const {
    const std::vector<const FbxObject*> found = sourcesOf(className, property);
    return found.empty() ? nullptr : found.front();
}

QString textFromFbx(std::string_view text) {
    return textFromFile(text).replace("&quot;", "\"").replace("&cr;", "\r").replace("&lf;", "\n");
}

FbxDocument::FbxDocument(QByteArrayView bytes) : m_tree(parseFbx(bytes)) {
    const FbxRecord& file = m_tree.root;
    if (!file["Objects"] || !file["Connections"]) {
        giveUpAsCutOff();
    }
    m_settings =
        FbxProperties(file["GlobalSettings"] ? file["GlobalSettings"] : file["Objects"]["GlobalSettings"]);
    m_isFromBlender = file["Creator"].text().starts_with("Blender") ||
                      file["FBXHeaderExtension"]["Creator"].text().starts_with("Blender");
    readTemplates();
    readObjects();
}

void FbxDocument::readTemplates() {
    for (const FbxRecord& type : m_tree.root["Definitions"].children) {
        for (const FbxRecord& properties : type.children) {
            if (properties.name == "PropertyTemplate") {
                const std::string_view name = properties.text();
                m_templates.try_emplace({type.text(), name.substr(name.starts_with('K') ? 1 : 0)},
                                        properties);
            }
        }
    }
}

const FbxProperties* FbxDocument::templateFor(std::string_view className, std::string_view subclass) const {
    // A file has one template for a class, but lights and cameras give the same names different meanings.
    const bool needsItsOwn = className == "NodeAttribute";
    const std::string ownName = "Fbx" + std::string(subclass);
    const auto found =
        needsItsOwn ? m_templates.find({className, ownName}) : m_templates.lower_bound({className, {}});
    return found != m_templates.end() && found->first.first == className ? &found->second : nullptr;
}

void FbxDocument::readObjects() {
    FbxObject* root = &m_objects.emplace_back(FbxObject{m_tree.root});
    QHash<QByteArray, FbxObject*> byId{{"0", root}, {"Model::Scene", root}, {{"Scene\0\1Model", 12}, root}};
    for (const FbxRecord& record : m_tree.root["Objects"].children) {
        if (!record.name.starts_with("Animation") && !byId.contains(record.id())) {
            const int namePlace = record.number() ? 1 : 0;
            const std::string_view subclass = record.text(namePlace + 1);
            m_objects.push_back({record, textFromFbx(withoutFbxClass(record.text(namePlace))), subclass,
                                 FbxProperties(record, templateFor(record.name, subclass))});
            byId.insert(record.id(), &m_objects.back());
        }
    }
    std::set<std::pair<const FbxObject*, const FbxObject*>> parentings;
    for (const FbxRecord& connection : m_tree.root["Connections"].children) {
        FbxObject* source = byId.value(connection.id(1));
        FbxObject* target = byId.value(connection.id(2));
        if (!source || !target || !connection.text().starts_with('O')) {
            continue;
        }
        // A model that is connected to its parent twice is there once. A material takes a slot each time.
        const bool isParenting = source->record.name == "Model" && connection.text(3).empty();
        if (!isParenting || parentings.emplace(source, target).second) {
            target->sources.push_back({source, connection.text(3)});
            source->targets.push_back(target);
        }
    }
}

const FbxRecord& FbxDocument::metadata() const {
    const FbxRecord& info = m_tree.root["FBXHeaderExtension"]["SceneInfo"];
    return (info ? info : m_tree.root["Objects"]["SceneInfo"])["MetaData"];
}

bool FbxDocument::hasAnimation() const {
    const auto movesAModel = [](const FbxRecord& take) { return bool(take["Model"]); };
    return m_tree.root["Objects"]["AnimationCurve"] ||
           std::ranges::any_of(m_tree.root["Takes"].children, movesAModel);
}

} // namespace diorama
