#include "core/formats/threemf/SlicerSettings.h"

#include "core/base/BadInput.h"
#include "core/formats/xml/XmlElement.h"

namespace diorama {
namespace {

QString slicerSetting(const XmlElement& owner, const QString& key) {
    for (const XmlElement* setting : owner.childrenNamed("metadata")) {
        if (setting->attribute("key") == key) {
            return setting->attribute("value");
        }
    }
    return {};
}

SlicerObject slicerObjectOf(const XmlElement& element) {
    SlicerObject object{slicerSetting(element, "name")};
    for (const XmlElement* volume : element.childrenNamed("volume")) {
        if (const QString type = slicerSetting(*volume, "volume_type");
            !type.isEmpty() && type != u"ModelPart") {
            object.modifierTriangles.append(
                {volume->indexAttribute("firstid", 1), volume->indexAttribute("lastid", 0)});
        }
    }
    for (const XmlElement* part : element.childrenNamed("part")) {
        if (const QString type = part->attribute("subtype"); !type.isEmpty() && type != u"normal_part") {
            object.modifierComponents.append(part->indexAttribute("id", 0));
        }
    }
    return object;
}

} // namespace

QHash<quint32, SlicerObject> readSlicerSettings(const ZipArchive& zip) {
    QHash<quint32, SlicerObject> objects;
    for (const char* path : {"Metadata/Slic3r_PE_model.config", "Metadata/model_settings.config"}) {
        try {
            const ZipEntry* entry = zip.find(path);
            const XmlElement settings = entry ? parseXml(zip.read(*entry)) : XmlElement();
            for (const XmlElement* object : settings.childrenNamed("object")) {
                objects.insert(object->indexAttribute("id", 0), slicerObjectOf(*object));
            }
        } catch (const BadInput&) {
            // These files are no part of the format, so a model is whole without them.
            continue;
        }
    }
    return objects;
}

bool hasFilamentColors(const ZipArchive& zip) {
    return zip.find("Metadata/Slic3r_PE.config") || zip.find("Metadata/project_settings.config");
}

} // namespace diorama
