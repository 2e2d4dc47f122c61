#include "core/formats/dae/DaeTransform.h"

#include "core/base/Text.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace diorama {
namespace {

/// The format lists a matrix row by row.
glm::dmat4 daeMatrixAt(const double* numbers) {
    return glm::dmat4(glm::dmat4x3(glm::transpose(glm::make_mat4(numbers))));
}

/// As in RenderMan: points slide along `slide`, so that `turned` turns towards it by the angle.
glm::dmat4 daeSkew(double degrees, glm::dvec3 turned, glm::dvec3 slide) {
    slide = glm::normalize(slide);
    const double along = glm::dot(turned, slide);
    const glm::dvec3 across = turned - slide * along;
    const double slope = along / glm::length(across);
    const double added = std::tan(std::atan(slope) + glm::radians(degrees)) - slope;
    return std::isfinite(added) ? glm::dmat3(1) + glm::outerProduct(slide, glm::normalize(across)) * added
                                : glm::dmat3(1);
}

glm::dmat4 matrixOfDaeTransform(const XmlElement& element) {
    static const std::map<std::string_view, size_t> counts{{"matrix", 16}, {"translate", 3}, {"scale", 3},
                                                           {"rotate", 4},  {"lookat", 9},    {"skew", 7}};
    const auto count = counts.find(element.name);
    if (count == counts.end()) {
        return glm::dmat4(1);
    }
    const std::vector<double> numbers = daeNumbersOf(element, count->second);
    const auto vectorAt = [&](size_t place) { return glm::make_vec3(&numbers[place]); };
    if (element.name == "matrix") {
        return daeMatrixAt(numbers.data());
    }
    if (element.name == "translate") {
        return glm::translate(glm::dmat4(1), vectorAt(0));
    }
    if (element.name == "scale") {
        return glm::scale(glm::dmat4(1), vectorAt(0));
    }
    if (element.name == "rotate") {
        return vectorAt(0) == glm::dvec3(0)
                   ? glm::dmat4(1)
                   : glm::rotate(glm::dmat4(1), glm::radians(numbers[3]), vectorAt(0));
    }
    return element.name == "lookat" ? glm::inverse(glm::lookAt(vectorAt(0), vectorAt(3), vectorAt(6)))
                                    : daeSkew(numbers[0], vectorAt(1), vectorAt(4));
}

const XmlElement* daeNodeWithSid(const XmlElement& top, const QString& sid) {
    const XmlElement* found = top.attribute("sid") == sid ? &top : nullptr;
    for (const XmlElement* child : top.childrenNamed("node")) {
        found = found ? found : daeNodeWithSid(*child, sid);
    }
    return found;
}

QStringList daeNamesIn(const XmlElement& input, const DaeDocument& document) {
    const XmlElement& source = document.require("source", input.attribute("source"));
    return QString::fromUtf8(source["Name_array"].text + source["IDREF_array"].text).simplified().split(u' ');
}

} // namespace

void applyDaeMorph(IndexedModel& model, const XmlElement& morph, DaeDocument& document) {
    const QStringList targets = daeNamesIn(daeInputOf(morph["targets"], u"MORPH_TARGET"), document);
    const std::vector<double>& weights =
        document.rowsOf(daeInputOf(morph["targets"], u"MORPH_WEIGHT")).numbers;
    // A relative target holds offsets, and any other holds whole positions.
    const double baseShare = morph.attribute("method") == u"RELATIVE" ? 0 : 1;
    const std::vector<glm::dvec3> base = model.positions;
    for (qsizetype target = 0; target < std::min<qsizetype>(targets.size(), std::ssize(weights)); ++target) {
        const XmlElement& vertices = document.require("geometry", targets[target])["mesh"]["vertices"];
        const DaeRows& rows = document.rowsOf(daeInputOf(vertices, u"POSITION"));
        for (size_t index = 0; index < std::min(base.size(), rows.size()); ++index) {
            model.positions[index] +=
                (glm::dvec3(rows.row(qint64(index))) - base[index] * baseShare) * weights[size_t(target)];
        }
    }
}

glm::dmat4 matrixOfDaeNode(const XmlElement& node, const DaeDocument& document) {
    glm::dmat4 matrix(1);
    for (const XmlElement& child : node.children) {
        matrix *= matrixOfDaeTransform(child);
    }
    const glm::dmat4 conversion = document.conversionOf(node);
    return conversion == glm::dmat4(1) ? matrix : conversion * matrix * glm::inverse(conversion);
}

DaeJoints::DaeJoints(DaeDocument& document, const XmlElement& visualScene)
    : m_document(document), m_visualScene(visualScene) {
    addUnder(visualScene, glm::dmat4(1));
}

void DaeJoints::addUnder(const XmlElement& parent, const glm::dmat4& world) {
    for (const XmlElement* node : parent.childrenNamed("node")) {
        addUnder(*node, m_worlds[node] = world * matrixOfDaeNode(*node, m_document));
    }
}

/// The name is a `sid` under one of the instance's skeletons, or else an id.
const XmlElement* DaeJoints::jointNamed(const QString& name, const XmlElement& instance) const {
    for (const XmlElement* skeleton : instance.childrenNamed("skeleton")) {
        if (const XmlElement* joint =
                daeNodeWithSid(m_document.find("node", QString::fromUtf8(skeleton->text)), name)) {
            return joint;
        }
    }
    const XmlElement& byId = m_document.find("node", name);
    return byId ? &byId : daeNodeWithSid(m_visualScene, name);
}

bool DaeJoints::pose(IndexedModel& model, const XmlElement& skin, const XmlElement& instance,
                     const glm::dmat4& nodeWorld) const {
    const XmlElement& shape = skin["bind_shape_matrix"];
    const glm::dmat4 stated = shape ? daeMatrixAt(daeNumbersOf(shape, 16).data()) : glm::dmat4(1);
    // The format gives the bound shape in the scene's space, but Blender gives it in its node's.
    const glm::dmat4 bound = m_document.isFromBlender() ? nodeWorld * stated : stated;
    const DaeRows& inverses = m_document.rowsOf(daeInputOf(skin["joints"], u"INV_BIND_MATRIX"));
    SkinPose pose(model.positions.size());
    std::vector<glm::dmat4> matrices;
    for (const QString& name : daeNamesIn(daeInputOf(skin["joints"], u"JOINT"), m_document)) {
        const auto world = m_worlds.find(jointNamed(name, instance));
        if (world == m_worlds.end() || inverses.numbers.size() < (matrices.size() + 1) * 16) {
            pose.apply(model, stated);
            return false;
        }
        matrices.push_back(world->second * daeMatrixAt(&inverses.numbers[matrices.size() * 16]) * bound);
    }
    // Each position has so many pairs of a joint and a weight. The joint -1 is the bound shape itself.
    const XmlElement& list = skin["vertex_weights"];
    const DaeRows& weights = m_document.rowsOf(daeInputOf(list, u"WEIGHT"));
    const size_t jointOffset = daeInputOf(list, u"JOINT").indexAttribute("offset", 0) == 0 ? 0 : 1;
    const std::vector<qint32> pairs = list["v"].indices();
    size_t place = 0;
    qint64 position = 0;
    for (const qint32 count : list["vcount"].indices()) {
        for (qint32 left = count; left > 0; --left, place += 2) {
            if (place + 1 >= pairs.size() || pairs[place + jointOffset] >= std::ssize(matrices)) {
                giveUp(Text::tr("a vertex index is out of range"));
            }
            const qint32 joint = pairs[place + jointOffset];
            pose.add(position, joint < 0 ? bound : matrices[size_t(joint)],
                     weights.row(pairs[place + 1 - jointOffset]).x);
        }
        ++position;
    }
    pose.apply(model, bound);
    return true;
}

} // namespace diorama
