# Loads an exported scene in Godot 3, does what task.json asks, and writes what it found to found.json.
# It knows nothing of any level: check.py has all that is expected.
extends SceneTree

const STEP_HEIGHT = 0.25

var level
var opened = []


func _initialize():
	call_deferred("run")


func run():
	var file = File.new()
	file.open("res://task.json", File.READ)
	var task = parse_json(file.get_as_text())
	file.close()
	level = load(task.scene).instance()
	root.add_child(level)
	for _frame in 3:
		yield(self, "physics_frame")

	var found = {"nodes": {}, "rays": [], "areas": [], "drops": [], "walks": []}
	describe(level, found.nodes)
	for ray in task.rays:
		found.rays.append(cast(vector(ray[0]), vector(ray[1])))
	for point in task.areas:
		found.areas.append(areas_at(vector(point)))
	for start in task.drops:
		found.drops.append(yield(drop(vector(start)), "completed"))
	for each in task.walks:
		found.walks.append(yield(walk(vector(each.from), vector(each.by), each.triggers), "completed"))

	file.open("res://found.json", File.WRITE)
	file.store_string(to_json(found))
	file.close()
	print("Probed")
	quit()


func vector(numbers):
	return Vector3(numbers[0], numbers[1], numbers[2])


func numbers(vector):
	return [vector.x, vector.y, vector.z]


# With its type where JSON would lose that.
func plain(holder, value):
	match typeof(value):
		TYPE_NODE_PATH:
			return {"node": holder.get_node(value).get_meta("id")}
		TYPE_COLOR:
			return {"color": value.to_html(false)}
		TYPE_REAL:
			return {"float": value}
		TYPE_ARRAY:
			var items = []
			for item in value:
				items.append(plain(holder, item))
			return items
		TYPE_DICTIONARY:
			var members = {}
			for name in value:
				members[name] = plain(holder, value[name])
			return members
	return value


func describe(node, nodes):
	if node.has_meta("id"):
		var facts = {"class": node.get_class(), "groups": [], "meta": {}, "bodies": 0}
		facts.place = numbers(node.global_transform.origin)
		facts.forward = numbers(-node.global_transform.basis.z.normalized())
		for group in node.get_groups():
			if not group.begins_with("_"):
				facts.groups.append(group)
		for name in node.get_meta_list():
			facts.meta[name] = plain(node, node.get_meta(name))
		for child in node.get_children():
			facts.bodies += int(child is StaticBody)
		if node is Path:
			facts.points = []
			for index in node.curve.get_point_count():
				facts.points.append(numbers(node.to_global(node.curve.get_point_position(index))))
		if node is MeshInstance:
			facts.color = node.mesh.surface_get_material(0).albedo_color.to_html(false)
		nodes[node.get_meta("id")] = facts
	for child in node.get_children():
		describe(child, nodes)


func cast(from, to):
	var hit = level.get_world().direct_space_state.intersect_ray(from, to)
	return [hit.collider.get_parent().get_meta("name"), numbers(hit.position)] if hit else null


func areas_at(point):
	var dot = SphereShape.new()
	dot.radius = 0.01
	var query = PhysicsShapeQueryParameters.new()
	query.set_shape(dot)
	query.transform = Transform(Basis(), point)
	query.collide_with_areas = true
	query.collide_with_bodies = false
	var names = []
	for hit in level.get_world().direct_space_state.intersect_shape(query):
		names.append(hit.collider.get_meta("name"))
	return names


func add_body(body, size, feet):
	var holder = CollisionShape.new()
	holder.shape = BoxShape.new()
	holder.shape.extents = size / 2
	holder.translation.y = size.y / 2
	body.add_child(holder)
	body.translation = feet
	root.add_child(body)
	return body


func drop(start):
	var crate = add_body(RigidBody.new(), Vector3(0.4, 0.4, 0.4), start)
	for _frame in 150:
		yield(self, "physics_frame")
	var place = numbers(crate.translation)
	crate.free()
	return place


# What a game's own script would do.
func open_door(body, trigger):
	if body is KinematicBody:
		var door = trigger.get_node(trigger.get_meta("values").opens)
		opened.append(door.get_meta("name"))
		door.queue_free()


func walk(from, by, triggers):
	for trigger in get_nodes_in_group("Trigger") if triggers else []:
		trigger.connect("body_entered", self, "open_door", [trigger])
	var player = add_body(KinematicBody.new(), Vector3(0.5, 1.7, 0.5), from)
	var moves = int(by.length() / 0.05)
	for _move in moves:
		yield(self, "physics_frame")
		player.move_and_collide(Vector3.UP * STEP_HEIGHT)
		player.move_and_collide(by / moves)
		player.move_and_collide(Vector3.DOWN * (STEP_HEIGHT + 0.1))
	var result = {"place": numbers(player.translation), "opened": opened.duplicate()}
	player.free()
	return result
