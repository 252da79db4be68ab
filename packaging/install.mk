# Installing intvm, directly or as a Debian package. docs/install.md describes the targets.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
BINARY = $(BUILD)/intvm

.PHONY: install uninstall deb

install: $(BINARY)
	install -d "$(ROOT)/bin" "$(ROOT)/share/man/man1" "$(ROOT)/share/bash-completion/completions" \
	    "$(ROOT)/share/doc/intvm/docs" "$(ROOT)/share/doc/intvm/examples"
	install -m 755 $(BINARY) "$(ROOT)/bin/intvm"
	install -m 644 packaging/intvm.1 "$(ROOT)/share/man/man1/intvm.1"
	install -m 644 packaging/intvm.bash "$(ROOT)/share/bash-completion/completions/intvm"
	install -m 644 README.md CHANGELOG.md "$(ROOT)/share/doc/intvm"
	install -m 644 docs/* "$(ROOT)/share/doc/intvm/docs"
	install -m 644 examples/* "$(ROOT)/share/doc/intvm/examples"

uninstall:
	rm -f "$(ROOT)/bin/intvm" "$(ROOT)/share/man/man1/intvm.1" \
	    "$(ROOT)/share/bash-completion/completions/intvm"
	rm -rf "$(ROOT)/share/doc/intvm"

deb: $(BUILD)/intvm-shared
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install BINARY=$< DESTDIR=$(BUILD)/deb/debian/intvm PREFIX=/usr
	packaging/build-deb $(BUILD)

# A package depends on the system's libraries, so that it gets their fixes.
$(BUILD)/intvm-shared: STATIC =
$(BUILD)/intvm-shared: $(OBJECTS)
	$(LINK)
