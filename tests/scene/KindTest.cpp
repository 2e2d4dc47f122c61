#include "core/base/Json.h"
#include "core/scene/Field.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

QString fieldNamesOf(Kind kind) {
    QStringList names;
    for (Field field : fieldsOf(kind)) {
        names.append(toQString(infoOf(field).name));
    }
    return names.join(u' ');
}

} // namespace

TEST_CASE("the table of kinds gives each kind the fields that its files have") {
    const QString placed = "name parent order position rotation scale visible locked ";
    const QString origin =
        "source sourcePart sourcePose sourceUnit sourceZUp sourceId sourceBase sourceParts ";
    const QString riding = " onGround groundOffset";
    const QString source = origin + "sourceExtras partPath" + riding + " type";
    const QString credited = origin + "credit sourceExtras";
    const QString surface = "color metallic roughness opacity emission ";

    CHECK(fieldNamesOf(Kind::Group) ==
          placed + "properties " + credited + " anchor partPath" + riding + " scattered type collision");
    CHECK(fieldNamesOf(Kind::Torus) == placed + surface +
                                           "texture properties material materials partPath size" + riding +
                                           " centre type collision");
    CHECK(fieldNamesOf(Kind::Stairs) == fieldNamesOf(Kind::Torus).replace(riding, " cut steps" + riding));
    CHECK(fieldNamesOf(Kind::Mesh) == placed + surface + "mesh texture properties " + credited +
                                          " material materials partPath" + riding + " type collision");
    CHECK(fieldNamesOf(Kind::DirectionalLight) == placed + "color intensity properties " + source);
    CHECK(fieldNamesOf(Kind::PointLight) == placed + "color intensity range properties " + source);
    CHECK(fieldNamesOf(Kind::SpotLight) ==
          placed + "color intensity range coneAngle coneSoftness properties " + source);
    CHECK(fieldNamesOf(Kind::Camera) == placed + "fieldOfView near far viewHeight properties " + origin +
                                            "aspect sourceExtras partPath" + riding + " type");
    CHECK(fieldNamesOf(Kind::Note) ==
          placed + "properties text author done viewOffset viewRotation "
                   "viewDistance viewAngle viewOrthographic partPath person time replies");
    CHECK(fieldNamesOf(Kind::Volume) ==
          placed + "color properties partPath size" + riding + " centre type form");
    CHECK(fieldNamesOf(Kind::Environment) ==
          "skyColor horizonColor groundColor skyIntensity sunColor "
          "sunIntensity sunElevation sunHeading shadows exposure fogDistance");
}

TEST_CASE("each kind has the fields that its role needs") {
    for (Kind kind : allKinds) {
        CAPTURE(nameOf(kind));
        CHECK_FALSE(labelOf(kind).isEmpty());
        CHECK(hasField(kind, Field::Parent) == (roleOf(kind) != KindRole::Resource));
        CHECK(hasField(kind, Field::Mesh) == (roleOf(kind) == KindRole::Mesh));
        CHECK((!hasSurface(kind) || (hasField(kind, Field::Color) && hasField(kind, Field::Material))));
        CHECK((!isLight(kind) || (hasField(kind, Field::Color) && hasField(kind, Field::Intensity))));
    }
}

TEST_CASE("each field that is stored belongs to some kind") {
    for (int index = 0; index <= int(lastField); ++index) {
        CAPTURE(infoOf(Field(index)).name);
        CHECK(std::ranges::any_of(allKinds, [&](Kind kind) { return hasField(kind, Field(index)); }) ==
              (infoOf(Field(index)).group != FieldGroup::Derived));
    }
}

} // namespace diorama::test
