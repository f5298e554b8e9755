package dev.plumbline.model.storage;

import dev.plumbline.model.Choice;

/** Where a bucket's name goes in a URL. */
public enum S3AddressingStyle implements Choice {
  /** In the path. */
  PATH("path"),
  /** In the host name. */
  VIRTUAL_HOSTED("virtual-hosted");

  private final String text;

  S3AddressingStyle(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
