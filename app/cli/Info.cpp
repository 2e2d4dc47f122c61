#include "app/cli/Commands.h"
#include "app/cli/InputFile.h"
#include "core/assets/SceneAssets.h"
#include "core/base/Text.h"
#include "core/formats/Summary.h"
#include "core/scene/NodeJson.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

QByteArray summaryAsJson(const Summary& summary, const Package& package) {
    JsonWriter out;
    out.beginObject().name("nodes").count(summary.nodes).name("meshNodes").count(summary.meshNodes);
    out.name("triangles").count(summary.triangles).name("lights").count(summary.lights);
    out.name("cameras").count(summary.cameras).name("bounds");
    if (summary.bounds.isEmpty()) {
        out.null();
    } else {
        // Nested scales can take a scene past what a float, and so JSON's usual reader, holds.
        const auto corner = [](glm::dvec3 point) { return glm::vec3(glm::clamp(point, -3e38, 3e38)); };
        writeValue(out.beginObject().name("min"), corner(summary.bounds.min));
        writeValue(out.name("max"), corner(summary.bounds.max));
        out.endObject();
    }
    out.name("digest").id(package.scene.digest());
    out.name("notices").list(package.notices, [&](const QString& notice) { out.text(notice); });
    out.name("missingTextures").list(package.missingTextures, [&](const QString& name) { out.text(name); });
    return out.endObject().bytes();
}

QString summaryAsText(const Summary& summary, const Package& package) {
    QStringList lines{
        Text::tr("Nodes:       %L1").arg(summary.nodes),
        Text::tr("Mesh nodes:  %L1").arg(summary.meshNodes),
        Text::tr("Triangles:   %L1").arg(summary.triangles),
        Text::tr("Lights:      %L1").arg(summary.lights),
        Text::tr("Cameras:     %L1").arg(summary.cameras),
    };
    if (const Bounds& bounds = summary.bounds; !bounds.isEmpty()) {
        lines.append(Text::tr("Bounds:      (%1) to (%2)")
                         .arg(displayText(glm::vec3(bounds.min)), displayText(glm::vec3(bounds.max))));
    }
    lines.append(Text::tr("Digest:      %1").arg(toHex(package.scene.digest())));
    return lines.join(u'\n');
}

} // namespace

int runInfo(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Counts what a model or a scene holds, and measures it."));
    parser.addOption({"json", Text::tr("Print one JSON object.")});
    const FormatOptions options = parseModelArguments(parser, arguments, "info", {"FILE"});
    const QString path = parser.positionalArguments().first();

    Package package = readOrExit(path, options);
    const Scene stored = package.scene;
    package.evaluate();
    const Summary summary = summarize(package);
    package.scene = stored;
    if (const QString lacking = package.folder ? whatLacksAssets(package.scene, *package.folder) : QString();
        !lacking.isEmpty()) {
        package.notice(Text::tr("assets are missing for %1").arg(lacking));
    }
    printWarnings(path, package.notices);
    printLine(parser.isSet("json") ? summaryAsJson(summary, package)
                                   : summaryAsText(summary, package).toUtf8());
    return EXIT_SUCCESS;
}

} // namespace diorama
