package dev.plumbline.maven.read.type;

import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.Slot;
import dev.plumbline.maven.read.declared.TypeUse;
import dev.plumbline.maven.read.declared.Vocabulary;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Warns of constraints on members that are no part of the schema. */
final class UnreadMembers {
  private UnreadMembers() {}

  static void report(Class<?> type, List<Member> members, Context context) {
    Set<AnnotatedElement> read = new HashSet<>();
    members.forEach(member -> read.addAll(member.slot().members()));
    SortedMap<String, AnnotatedElement> unread = new TreeMap<>();
    for (Method method : type.getDeclaredMethods()) {
      if (!read.contains(method) && !method.isBridge() && method.getParameterCount() == 0) {
        unread.put(method.getName(), method);
      }
    }
    for (Field field : type.getDeclaredFields()) {
      if (!read.contains(field)) {
        unread.put(field.getName(), field);
      }
    }
    unread.forEach((name, member) -> report(type, name, member, context));
  }

  private static void report(Class<?> type, String name, AnnotatedElement member, Context context) {
    Marks marks = Marks.on(List.of(member));
    if (marks.has(Vocabulary.JACKSON + "JsonAnySetter")) {
      return;
    }
    for (Mark mark : marks.list()) {
      if (Stream.of(Vocabulary.OURS, Vocabulary.JAKARTA, "io.fabric8.")
          .anyMatch(mark.name()::startsWith)) {
        context
            .faults()
            .warning(
                context.sources().origin(type, new Slot(name, TypeUse.of(type), List.of(member))),
                "model.unenforced",
                mark
                    + " has no effect, as Jackson does not read this member; remove it, or make the"
                    + " member a property");
      }
    }
  }
}
