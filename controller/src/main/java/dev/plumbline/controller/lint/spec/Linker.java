package dev.plumbline.controller.lint.spec;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds every template that a spec declares or can reach, and what each reference leads to. */
final class Linker {
  private static final FieldPath TEMPLATES = FieldPath.of("spec", "templates");

  private final Field spec;
  private final KnownValues known;
  private final Libraries libraries;
  private final boolean checksReferenced;
  private final Catalog own;
  private final Map<String, Catalog> catalogsByLabel = new HashMap<>();
  private final Map<Catalog, Library> librariesByCatalog = new HashMap<>();
  private final Map<Catalog, Map<Integer, Template>> made = new HashMap<>();
  private final List<Template> templates = new ArrayList<>();
  private final List<Reference> references = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final Map<Field, Template> targets = new HashMap<>();
  private final MergeAllowance allowance;

  /**
   * What linking found.
   *
   * @param templates those to check: named, inline and, if asked for, those reached in other
   *     objects
   */
  record Linked(
      List<Template> templates,
      List<Reference> references,
      List<Link> links,
      Map<Field, Template> targets) {}

  Linker(
      Field spec, Catalog own, KnownValues known, Libraries libraries, boolean checksReferenced) {
    this.spec = spec;
    this.own = own;
    this.known = known;
    this.libraries = libraries;
    this.checksReferenced = checksReferenced;
    allowance = new MergeAllowance(own.templateDefaults().value());
  }

  Linked link() {
    Map<Integer, Template> declared = new HashMap<>();
    made.put(own, declared);
    for (Field item : own.list().items()) {
      declared.put(declared.size(), add(item, own, null, true));
    }
    linkName(spec.get("entrypoint"), own);
    linkName(spec.get("onExit"), own);
    linkHooks(spec, own);
    // The list grows as references are followed.
    for (int next = 0; next < templates.size(); next++) {
      Catalog catalog = templates.get(next).catalog();
      for (Call call : templates.get(next).calls()) {
        linkCall(call, catalog);
        linkName(call.get("onExit"), catalog);
        linkHooks(call.field(), catalog);
      }
    }
    return new Linked(templates, references, links, targets);
  }

  private void linkName(Field name, Catalog catalog) {
    if (name.isGiven()) {
      references.add(
          new Reference(name, name, Reference.Role.NAME, catalog, named(name, catalog, name)));
    }
  }

  private void linkHooks(Field owner, Catalog catalog) {
    for (Field hook : owner.get("hooks").entries()) {

      references.add(
          new Reference(
              hook, hook.get("template"), Reference.Role.HOOK, catalog, target(hook, catalog)));
    }
  }

  private void linkCall(Call call, Catalog catalog) {
    Field inline = call.get("inline");
    Template target =
        inline.isSet() ? add(inline, catalog, call, true) : target(call.field(), catalog);
    references.add(
        new Reference(call.field(), call.get("template"), Reference.Role.CALL, catalog, target));
    if (target != null) {
      targets.put(call.field(), target);
    }
  }

  private @Nullable Template target(Field site, Catalog catalog) {
    Field ref = site.get("templateRef");
    if (!ref.isSet()) {
      return named(site.get("template"), catalog, site);
    }
    Optional<String> name = known.text(ref.get("name"));
    if (name.isEmpty() || known.text(ref.get("template")).isEmpty() || !Libraries.isReadable(ref)) {
      return null;
    }
    Library library = libraries.find(ref, name.get()).orElse(null);
    if (library == null) {
      links.add(new Link(ref, Libraries.label(ref, name.get()), null, List.of()));
      return null;
    }
    Catalog other =
        catalogsByLabel.computeIfAbsent(
            ref.get("clusterScope").isTrue() + name.get(), unused -> catalogOf(library, ref));
    links.add(new Link(ref, library.label(), other.names(), List.of()));
    return named(ref.get("template"), other, ref);
  }

  private Catalog catalogOf(Library library, Field referrer) {
    Catalog catalog = new Catalog(library.part(TEMPLATES, referrer), own.templateDefaults());
    librariesByCatalog.put(catalog, library);
    return catalog;
  }

  private @Nullable Template named(Field name, Catalog catalog, Field referrer) {
    Integer index = known.text(name).flatMap(catalog::indexOf).orElse(null);
    if (index == null) {
      return null;
    }
    Map<Integer, Template> ofCatalog = made.computeIfAbsent(catalog, unused -> new HashMap<>());
    Library library = librariesByCatalog.get(catalog);
    if (library != null && !ofCatalog.containsKey(index)) {
      FieldPath path = TEMPLATES.index(index);
      ofCatalog.put(index, add(library.part(path, referrer), catalog, null, checksReferenced));
      List<Finding> errors = checksReferenced ? library.errorsUnder(path) : List.of();
      if (!errors.isEmpty()) {
        links.add(new Link(referrer, library.label(), catalog.names(), errors));
      }
    }
    return ofCatalog.get(index);
  }

  private Template add(Field declared, Catalog catalog, @Nullable Call enclosing, boolean checked) {
    allowance.spendOnTemplate();
    Template template = new Template(declared, catalog, enclosing);
    if (checked) {
      templates.add(template);
    }
    return template;
  }
}
