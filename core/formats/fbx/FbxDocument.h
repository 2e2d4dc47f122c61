// The objects of an FBX file, with their properties and the connections between them.
#pragma once

#include "core/formats/fbx/FbxRecord.h"

#include <QString>
#include <glm/vec3.hpp>

#include <deque>
#include <map>
#include <unordered_map>

namespace diorama {

/// An object states only those properties that differ from the file's template for its class.
class FbxProperties {
public:
    FbxProperties() = default;
    explicit FbxProperties(const FbxRecord& owner, const FbxProperties* classTemplate = nullptr);

    /// Whether the object itself states it.
    bool states(std::string_view name) const { return m_records.contains(name); }

    std::optional<double> number(std::string_view name) const;
    double number(std::string_view name, double usual) const { return number(name).value_or(usual); }
    /// One number stands for all three.
    std::optional<glm::dvec3> vector(std::string_view name) const;
    glm::dvec3 vector(std::string_view name, glm::dvec3 usual) const { return vector(name).value_or(usual); }
    std::string_view text(std::string_view name) const;

private:
    const FbxRecord& find(std::string_view name) const;

    std::unordered_map<std::string_view, const FbxRecord*> m_records;
    const FbxProperties* m_template = nullptr;
};

struct FbxObject {
    struct Link {
        const FbxObject* object = nullptr;
        /// Empty if it is connected to the object as a whole.
        std::string_view property;
    };

    /// Its name is the object's class, such as `Model` or `Material`.
    const FbxRecord& record;
    QString name;
    /// Such as `Mesh` or `Light`.
    std::string_view subclass;
    FbxProperties properties;
    /// What is connected to it, in the file's order: a model's children, geometry and materials, say.
    std::vector<Link> sources;
    /// What it is connected to.
    std::vector<const FbxObject*> targets;

    std::vector<const FbxObject*> sourcesOf(std::string_view className, std::string_view property = {}) const;
    /// The first of those, or null.
    const FbxObject* sourceOf(std::string_view className, std::string_view property = {}) const;
};

/// Undoes the escape that a text file has for a quotation mark.
QString textFromFbx(std::string_view text);

class FbxDocument {
public:
    /// The bytes must outlive it.
    explicit FbxDocument(QByteArrayView bytes);
    Q_DISABLE_COPY_MOVE(FbxDocument)

    /// The models at the top of the scene are its sources.
    const FbxObject& root() const { return m_objects.front(); }
    const std::deque<FbxObject>& objects() const { return m_objects; }
    const FbxProperties& settings() const { return m_settings; }
    /// What the author filled in: `Title`, `Author` and so on.
    const FbxRecord& metadata() const;
    bool hasAnimation() const;
    /// Blender gives some properties meanings of its own.
    bool isFromBlender() const { return m_isFromBlender; }

private:
    void readTemplates();
    const FbxProperties* templateFor(std::string_view className, std::string_view subclass) const;
    void readObjects();

    FbxTree m_tree;
    /// By class, and the template's own name from `Fbx` on.
    std::map<std::pair<std::string_view, std::string_view>, FbxProperties> m_templates;
    std::deque<FbxObject> m_objects;
    FbxProperties m_settings;
    bool m_isFromBlender = false;
};

} // namespace diorama
