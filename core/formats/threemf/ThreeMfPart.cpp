#include "core/formats/threemf/ThreeMfPart.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

namespace diorama {
namespace {

double metresInThreeMfUnit(const QString& unit) {
    static const QHash<QString, double> units{{"", 1e-3},           {"micron", 1e-6}, {"millimeter", 1e-3},
                                              {"centimeter", 1e-2}, {"inch", 0.0254}, {"foot", 0.3048},
                                              {"meter", 1}};
    if (!units.contains(unit)) {
        giveUp(diorama::Text::tr("the unit or the axes that it states make no sense"));
    }
    return units.value(unit);
}

/// The format forbids reading a file without an extension that it requires.
void checkThreeMfExtensions(const XmlElement& model) {
    // An object that has slices for a printer has its mesh too.
    static const QRegularExpression known("/3dmanufacturing/(material|production|slice)/");
    for (const QString& prefix :
         model.attribute("requiredextensions").simplified().split(u' ', Qt::SkipEmptyParts)) {
        const QString uri = model.attribute("xmlns:" + prefix.toStdString());
        if (!known.match(uri).hasMatch()) {
            giveUp(
                Text::tr(
                    "it requires a 3MF extension that Diorama does not read (%1). Save it as plain triangles")
                    .arg((uri.isEmpty() ? prefix : uri).left(200)));
        }
    }
}

glm::dvec3 readThreeMfVertex(const QXmlStreamReader& reader) {
    const QXmlStreamAttributes attributes = reader.attributes();
    glm::dvec3 vertex(0);
    int axis = 0;
    for (const char* name : {"x", "y", "z"}) {
        bool isNumber = false;
        const QStringView text = attributes.value(QLatin1String(name));
        vertex[axis++] = text.contains(u',') ? text.toString().replace(u',', u'.').toDouble(&isNumber)
                                             : text.toDouble(&isNumber);
        if (!isNumber) {
            giveUp(diorama::Text::tr("the vertex on line %1 lacks a number").arg(reader.lineNumber()));
        }
    }
    return vertex;
}

} // namespace

const ZipEntry* findThreeMfEntry(const ZipArchive& zip, const QString& path) {
    const ZipEntry* entry = zip.find(path);
    return entry ? entry : zip.find(QUrl::fromPercentEncoding(path.toUtf8()));
}

ThreeMfPart::ThreeMfPart(const ZipArchive& zip, const QString& path) {
    const ZipEntry* entry = findThreeMfEntry(zip, path);
    if (!entry) {
        giveUp(Text::tr("its part \"%1\" is missing").arg(path.right(200)));
    }
    m_model = parseXml(zip.read(*entry), std::bind_front(&ThreeMfPart::readList, this));
    checkThreeMfExtensions(m_model);
    m_unit = metresInThreeMfUnit(m_model.attribute("unit"));
    for (const XmlElement& resource : m_model["resources"].children) {
        m_resources.emplace(resource.indexAttribute("id", 0), &resource);
    }
}

bool ThreeMfPart::readList(QXmlStreamReader& reader, const std::vector<XmlElement>& ancestors) {
    const bool isVertices = reader.name() == u"vertices";
    // It lies in the model, its resources, an object and a mesh.
    if (ancestors.size() != 4 || ancestors.back().name != "mesh" ||
        !(isVertices || reader.name() == u"triangles")) {
        return false;
    }
    ThreeMfMesh& mesh = m_meshes[ancestors[2].indexAttribute("id", 0)];
    for (; reader.readNextStartElement(); reader.skipCurrentElement()) {
        if (reader.name() == u"vertex") {
            mesh.vertices.push_back(readThreeMfVertex(reader));
        } else if (reader.name() == u"triangle") {
            mesh.triangles.push_back(readTriangle(reader));
        }
    }
    return true;
}

ThreeMfTriangle ThreeMfPart::readTriangle(const QXmlStreamReader& reader) {
    ThreeMfTriangle triangle;
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        const QStringView name = attribute.name();
        const int corner = name.size() == 2 ? name[1].digitValue() - 1 : -1;
        if (corner >= 0 && corner < 3 && (name[0] == u'v' || name[0] == u'p')) {
            (name[0] == u'v' ? triangle.vertices : triangle.properties)[size_t(corner)] =
                indexInText(attribute.value());
        } else if (name == u"pid") {
            triangle.group = indexInText(attribute.value());
        } else if (name == u"paint_color" || name == u"mmu_segmentation") {
            m_isPainted = true;
        }
    }
    return triangle;
}

const XmlElement* ThreeMfPart::resource(quint32 id) const {
    const auto found = m_resources.find(id);
    return found == m_resources.end() ? nullptr : found->second;
}

const ThreeMfMesh* ThreeMfPart::meshOf(quint32 objectId) const {
    const auto found = m_meshes.find(objectId);
    return found == m_meshes.end() ? nullptr : &found->second;
}

glm::dmat4 threeMfTransformOf(const XmlElement& reference) {
    const std::vector<double> numbers = numbersInText(reference.attribute("transform").toUtf8());
    if (!numbers.empty() && numbers.size() != 12) {
        giveUp(diorama::Text::tr("a transform has %1 numbers, and needs %2").arg(numbers.size()).arg(12));
    }
    glm::dmat4 matrix(1);
    for (int place = 0; place < std::ssize(numbers); ++place) {
        matrix[place / 3][place % 3] = numbers[size_t(place)];
    }
    return matrix;
}

} // namespace diorama
