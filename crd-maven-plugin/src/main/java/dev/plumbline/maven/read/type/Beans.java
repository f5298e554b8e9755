package dev.plumbline.maven.read.type;

import dev.plumbline.maven.read.binding.Binding;
import dev.plumbline.maven.read.binding.Introspector;
import dev.plumbline.maven.read.binding.Property;
import dev.plumbline.maven.read.declared.Classes;
import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.Slot;
import dev.plumbline.maven.read.declared.TypeUse;
import dev.plumbline.maven.read.declared.Vocabulary;
import dev.plumbline.maven.read.source.Sources;
import dev.plumbline.schema.finding.Origin;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The members and annotations of classes, each looked up once and sorted by name. */
final class Beans {
  private final Introspector jackson;
  private final Sources sources;
  private final Map<Class<?>, Binding> bindings = new HashMap<>();
  private final Map<Class<?>, Optional<Binding>> plain = new HashMap<>();
  private final Map<Class<?>, Marks> marks = new HashMap<>();
  private final Map<TypeUse, List<Member>> read = new HashMap<>();
  private final Map<TypeUse, List<Member>> written = new HashMap<>();
  private final Map<String, Marks> marksByOrigin = new HashMap<>();
  private final Set<String> onAnyMember = new HashSet<>();

  Beans(Introspector jackson, Sources sources) {
    this.jackson = jackson;
    this.sources = sources;
  }

  Binding binding(Class<?> type) {
    return plain(type).orElseGet(() -> bindings.computeIfAbsent(type, jackson::binding));
  }

  Marks marks(Class<?> type) {
    return Classes.isBuiltIn(type) ? Marks.NONE : marks.computeIfAbsent(type, Marks::onHierarchy);
  }

  List<Member> read(TypeUse type) {
    return read.computeIfAbsent(
        type.unmarked(),
        key ->
            Classes.isBuiltIn(key.raw())
                ? generated(key.raw())
                : members(key, binding(key.raw()).properties()));
  }

  List<Member> written(TypeUse type) {
    if (plain(type.raw()).isPresent()) {
      return read(type);
    }
    return written.computeIfAbsent(
        type.unmarked(),
        key ->
            members(key, jackson.written(key.raw())).stream()
                .filter(member -> !isLeftOut(key.raw(), member))
                .toList());
  }

  Marks marksAt(Origin origin) {
    return marksByOrigin.getOrDefault(origin.name(), Marks.NONE);
  }

  boolean anyMemberHas(String annotation) {
    return onAnyMember.contains(annotation);
  }

  /** Jackson drops these only later, as it builds a serializer. */
  private boolean isLeftOut(Class<?> owner, Member member) {
    Marks own = marks(owner);
    String included = Vocabulary.JACKSON + "JsonIncludeProperties";
    return PlainClasses.isIgnored(member.slot().type().raw())
        || (own.has(included) && !own.texts(included).contains(member.name()))
        || own.all(Vocabulary.JACKSON + "JsonIgnoreProperties").stream()
            .anyMatch(
                ignore ->
                    !ignore.flag("allowGetters") && ignore.texts("value").contains(member.name()));
  }

  private Optional<Binding> plain(Class<?> type) {
    return plain.computeIfAbsent(type, PlainClasses::binding);
  }

  private List<Member> members(TypeUse owner, List<Property> properties) {
    Map<String, Member> members = new TreeMap<>();
    for (Property property : properties) {
      Slot slot = Slot.of(owner, property.javaName(), property.members());
      if (slot.marks().has(Vocabulary.JACKSON + "JsonBackReference")) {
        continue;
      }
      Origin origin = sources.origin(owner.raw(), slot);
      marksByOrigin.putIfAbsent(origin.name(), slot.marks());
      for (Mark mark : slot.marks().list()) {
        onAnyMember.add(mark.name());
      }
      members.putIfAbsent(
          property.name(), new Member(property.name(), property.aliases(), slot, origin));
    }
    return List.copyOf(members.values());
  }

  /** fabric8's generated classes name each field in full, and Jackson is slow to say the same. */
  private static List<Member> generated(Class<?> type) {
    List<Member> members = new ArrayList<>();
    for (Class<?> each : Classes.hierarchy(type)) {
      for (Field field : each.isInterface() ? new Field[0] : each.getDeclaredFields()) {
        for (Mark property : Marks.on(List.of(field)).all(Vocabulary.JACKSON + "JsonProperty")) {
          members.add(new Member(property.text("value"), List.of(), Slot.of(field), Origin.NONE));
        }
      }
    }
    members.sort(Comparator.comparing(Member::name));
    return members;
  }
}
