#include "core/import/materials/MapNames.h"

#include <QHash>
#include <QRegularExpression>

namespace diorama {
namespace {

/// In lower case, with no separators. Those with a question mark are doubtful.
const QHash<QString, MapName>& suffixTable() {
    using enum MapRole;
    static const std::initializer_list<std::pair<MapRole, const char*>> rows{
        {Color, "color colour basecolor basecolour basemap albedo albedotransparency diffuse diff col alb "
                "bc? d? c? b? a?"},
        {Opacity, "opacity alpha mask?"},
        {Emission, "emission emissive emit glow? e?"},
        {NormalOpenGl, "normalgl normalopengl normalogl norgl nrmgl"},
        {Normal, "normal normals normalmap nor norm nrm nrml"},
        {NormalOfUnreal, "n"},
        {NormalDirectX, "normaldx normaldirectx nordx nrmdx"},
        {Roughness, "roughness rgh rough? r?"},
        {Gloss, "glossiness smoothness gloss?"},
        {Metallic, "metallic metalness metal? m?"},
        {Occlusion, "ao mixedao occlusion ambientocclusion occ o?"},
        {OcclusionRoughnessMetallic, "orm occlusionroughnessmetallic arm?"},
        {OcclusionRoughnessHeight, "ord ordp"},
        {MetallicRoughness, "metallicroughness metalroughness? metalrough?"},
        {RoughnessMetallicOcclusion, "rma rmao"},
        {MetallicRoughnessOcclusion, "mra mrao"},
        {MetallicSmoothness, "metallicsmoothness metallicgloss"},
        {MetallicOcclusionDetailSmoothness, "maskmap"},
        {Height, "height heightmap displacement disp bump h?"},
        {Preview, "preview thumb thumbnail"},
        {Other, "specular specularlevel specularsmoothness spec refl reflection cavity fuzz translucency "
                "transmission curvature thickness roughao idmap s?"},
    };
    static const auto table = [] {
        QHash<QString, MapName> bySuffix;
        for (const auto& [role, words] : rows) {
            for (QString word : QString::fromLatin1(words).split(u' ')) {
                const bool isDoubtful = word.endsWith(u'?');
                bySuffix.insert(word.remove(u'?'), {{}, role, isDoubtful});
            }
        }
        return bySuffix;
    }();
    return table;
}

QStringList wordsOf(const QString& name) {
    static const QRegularExpression separators("[-_. ]+");
    return name.split(separators, Qt::SkipEmptyParts);
}

int resolutionOfWord(const QString& word) {
    static const QRegularExpression pattern(R"(^(?:(\d\d?)k|(256|512|1024|2048|4096|8192)(?:px|x\d+)?)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(word);
    return match.captured(1).toInt() * 1024 + match.captured(2).toInt();
}

} // namespace

QString withoutVariant(const QString& name) {
    static const QRegularExpression variant(R"(^(jpe?g|png|tga|exr|tiff?|lod\d|var\d|\d\d?bit)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList words = wordsOf(name);
    words.removeIf(
        [](const QString& word) { return resolutionOfWord(word) > 0 || variant.match(word).hasMatch(); });
    return words.join(u' ');
}

int resolutionIn(const QString& name) {
    int resolution = 0;
    for (const QString& word : wordsOf(name)) {
        resolution = std::max(resolution, resolutionOfWord(word));
    }
    return resolution;
}

QList<MapName> readingsOf(const QString& name) {
    QString words = withoutVariant(name);
    // Unreal begins the name of every texture so.
    if (words.startsWith("T ")) {
        words.remove(0, 2);
    }
    QList<MapName> readings;
    for (qsizetype start = 0; start < words.size(); ++start) {
        const bool beginsWord = start == 0 || words[start - 1] == u' ';
        const bool isHump = !beginsWord && words[start].isUpper() && !words[start - 1].isUpper();
        const QString suffix = words.sliced(start).remove(u' ').toLower();
        // The letter in `Road015A` is no suffix.
        if ((beginsWord || (isHump && suffix.size() > 1)) && suffixTable().contains(suffix)) {
            readings.append(suffixTable().value(suffix));
            readings.last().stem = words.first(start).trimmed();
        }
    }
    readings.append({words});
    return readings;
}

} // namespace diorama
