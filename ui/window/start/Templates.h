// The scenes that are built into the editor, for a new one to start from.
#pragma once

#include "core/document/Destination.h"

namespace diorama {

struct SceneTemplate {
    /// Its picture is `resources/templates/ID.jpg`, which `pictures.sh` there makes.
    QString id;
    QString title;
    QString description;
    /// Among the resources.
    QString file;

    QString picture() const { return ":/templates/" + id + ".jpg"; }
    /// A new, untitled scene.
    Result<Destination> destination() const;
};

QList<SceneTemplate> sceneTemplates();

} // namespace diorama
