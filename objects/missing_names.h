/* The rows of missing.c's table, as tests/tools/missing_names.py prints them. */
// clang-format off
{"object", 0, "__doc__ __reduce__ __reduce_ex__ __sizeof__ __subclasshook__"},
{"object", EDITIONS_3, "__dir__ __init_subclass__"},
{"object", EDITION_MODERN, "__getstate__"},
{"class", 0, "__weakref__"},
{"class", EDITION_MODERN, "__firstlineno__ __static_attributes__"},
{"type", 0,
 "__abstractmethods__ __basicsize__ __dictoffset__ __flags__ __instancecheck__ __itemsize__ "
 "__subclasscheck__ __subclasses__ __weakrefoffset__"},
{"type", EDITIONS_3, "__prepare__ __text_signature__"},
{"type", EDITION_MODERN, "__annotate__ __annotations__ __or__ __ror__ __type_params__"},
{"type", EDITION_CLASSIC, "__eq__ __ge__ __gt__ __le__ __lt__ __ne__"},
{"int long", 0, "__getnewargs__"},
{"float", 0, "__getformat__ __getnewargs__"},
{"float", EDITION_MODERN, "from_number"},
{"float", EDITION_EARLY, "__set_format__"},
{"float", EDITION_CLASSIC, "__coerce__ __long__ __setformat__"},
{"str", 0, "__getnewargs__ expandtabs istitle translate"},
{"str", EDITIONS_3, "casefold format_map isidentifier isprintable maketrans"},
{"str", EDITION_CLASSIC, "__getslice__ _formatter_field_name_split _formatter_parser"},
{"unicode", EDITION_CLASSIC,
 "__getnewargs__ __getslice__ _formatter_field_name_split _formatter_parser expandtabs "
 "isdecimal isnumeric istitle translate"},
{"bytes", EDITIONS_3, "__getnewargs__ expandtabs istitle maketrans translate"},
{"bytes", EDITION_MODERN, "__buffer__ __bytes__"},
{"tuple", 0, "__getnewargs__"},
{"tuple", EDITION_MODERN, "__class_getitem__"},
{"tuple", EDITION_CLASSIC, "__getslice__"},
{"list", EDITION_MODERN, "__class_getitem__"},
{"list", EDITION_CLASSIC, "__delslice__ __getslice__ __setslice__"},
{"dict", EDITION_MODERN, "__class_getitem__"},
{"dict", EDITION_CLASSIC, "__cmp__"},
{"dict_keys dict_items", EDITIONS_3, "isdisjoint"},
{"dict_keys dict_items", EDITION_MODERN, "__reversed__ mapping"},
{"dict_values", EDITION_MODERN, "__reversed__ mapping"},
{"set frozenset", EDITION_MODERN, "__class_getitem__"},
{"set frozenset", EDITION_CLASSIC, "__cmp__"},
{"range xrange", EDITIONS_3, "__bool__"},
{"slice", EDITION_MODERN, "__class_getitem__"},
{"slice", EDITION_CLASSIC, "__cmp__"},
{"iterator", 0, "__length_hint__"},
{"iterator", EDITIONS_3, "__setstate__"},
{"iterator", EDITION_MODERN, "__class_getitem__"},
{"generator", 0, "gi_frame gi_running"},
{"generator", EDITIONS_3, "__del__ __qualname__ gi_yieldfrom"},
{"generator", EDITION_MODERN, "__class_getitem__ gi_state gi_suspended"},
{"function", 0, "__closure__ __dict__ __get__"},
{"function", EDITIONS_3, "__annotations__"},
{"function", EDITION_MODERN, "__annotate__ __builtins__ __type_params__"},
{"function", EDITION_CLASSIC, "func_closure func_dict func_doc func_globals"},
{"code", 0, "co_cellvars co_code co_flags co_lnotab co_names co_stacksize"},
{"code", EDITION_MODERN,
 "__replace__ _co_code_adaptive _varname_from_oparg co_branches co_exceptiontable co_lines "
 "co_linetable co_positions replace"},
{"code", EDITION_CLASSIC, "__cmp__"},
{"method instancemethod", 0, "__get__"},
{"method instancemethod", EDITION_CLASSIC, "__cmp__ im_class im_func im_self"},
{"builtin_function_or_method wrapper_descriptor", 0, "__get__ __module__ __objclass__ __self__"},
{"builtin_function_or_method wrapper_descriptor", EDITIONS_3, "__qualname__ __text_signature__"},
{"builtin_function_or_method wrapper_descriptor", EDITION_CLASSIC, "__cmp__"},
{"getset_descriptor", 0, "__delete__ __get__ __name__ __objclass__ __set__"},
{"getset_descriptor", EDITIONS_3, "__qualname__"},
{"property", 0, "__delete__ __get__ __set__"},
{"property", EDITIONS_3, "__isabstractmethod__"},
{"property", EDITION_MODERN, "__name__ __set_name__"},
{"staticmethod classmethod", 0, "__get__"},
{"staticmethod classmethod", EDITIONS_3, "__dict__ __isabstractmethod__"},
{"staticmethod classmethod", EDITION_MODERN,
 "__annotate__ __annotations__ __class_getitem__ __module__ __name__ __qualname__ __wrapped__"},
{"super", 0, "__get__ __self__ __self_class__ __thisclass__"},
{"file", 0,
 "__enter__ __exit__ __iter__ close closed encoding errors fileno isatty mode name newlines "
 "read readline readlines seek tell truncate writelines"},
{"file", EDITIONS_3,
 "_CHUNK_SIZE __del__ __dict__ __getstate__ __next__ _checkClosed _checkReadable "
 "_checkSeekable _checkWritable _finalizing buffer detach line_buffering readable reconfigure "
 "seekable writable write_through"},
{"file", EDITION_MODERN, "__module__"},
{"file", EDITION_CLASSIC, "next readinto softspace xreadlines"},
{"BaseException", 0, "__setstate__"},
{"BaseException", EDITION_MODERN, "add_note"},
{"BaseException", EDITION_CLASSIC, "__getslice__ __unicode__"},
{"OSError IOError", 0, "filename"},
{"OSError IOError", EDITIONS_3, "characters_written filename2"},
{"ImportError", EDITIONS_3, "msg name path"},
{"ImportError", EDITION_MODERN, "name_from"},
{"NameError AttributeError", EDITION_MODERN, "name obj"},
{"SyntaxError", 0, "args filename offset print_file_and_line text"},
{"SyntaxError", EDITION_MODERN, "_metadata end_lineno end_offset"},
{"UnicodeEncodeError UnicodeDecodeError", 0, "encoding end object reason start"},
{"builtins __builtin__", 0,
 "BytesWarning ImportWarning PendingDeprecationWarning UnicodeTranslateError UnicodeWarning "
 "__doc__ __package__ bytearray complex copyright credits help input license memoryview open"},
{"builtins __builtin__", EDITIONS_3,
 "BlockingIOError ChildProcessError ConnectionAbortedError ConnectionRefusedError "
 "ConnectionResetError FileExistsError InterruptedError IsADirectoryError NotADirectoryError "
 "ProcessLookupError ResourceWarning StopAsyncIteration __build_class__ __loader__ __spec__ "
 "breakpoint"},
{"builtins __builtin__", EDITION_MODERN,
 "BaseExceptionGroup EncodingWarning ExceptionGroup ImportCycleError PythonFinalizationError "
 "_IncompleteInputError __lazy_import__ aiter anext frozendict sentinel"},
{"builtins __builtin__", EDITION_CLASSIC, "apply buffer execfile file raw_input reload"},
{"sys", 0,
 "api_version builtin_module_names call_tracing copyright displayhook dont_write_bytecode "
 "excepthook exec_prefix executable flags getdefaultencoding getdlopenflags "
 "getfilesystemencoding getprofile gettrace meta_path modules path path_hooks "
 "path_importer_cache prefix setdlopenflags setprofile settrace stdin warnoptions"},
{"sys", EDITIONS_3,
 "abiflags base_exec_prefix base_prefix breakpointhook get_asyncgen_hooks "
 "get_coroutine_origin_tracking_depth getallocatedblocks getfilesystemencodeerrors "
 "getswitchinterval is_finalizing set_asyncgen_hooks set_coroutine_origin_tracking_depth "
 "setswitchinterval thread_info"},
{"sys", EDITION_MODERN,
 "abi_info activate_stack_trampoline addaudithook audit deactivate_stack_trampoline exception "
 "get_lazy_imports get_lazy_imports_filter getunicodeinternedsize is_remote_debug_enabled "
 "is_stack_trampoline_active lazy_modules monitoring orig_argv platlibdir pycache_prefix "
 "remote_exec set_lazy_imports set_lazy_imports_filter stdlib_module_names unraisablehook"},
{"sys", EDITION_CLASSIC | EDITION_EARLY, "callstats getcheckinterval setcheckinterval"},
{"sys", EDITION_EARLY, "get_coroutine_wrapper set_coroutine_wrapper"},
{"sys", EDITION_CLASSIC, "exc_clear exc_traceback exc_type exc_value py3kwarning subversion"},
{"math", 0, "gamma lgamma"},
{"math", EDITIONS_3, "remainder"},
{"math", EDITION_MODERN,
 "dist fma fmax fmin integer isnormal issubnormal nextafter signbit sumprod ulp"},
{"math", EDITION_CLASSIC, "erf erfc"},
{"time", 0,
 "altzone asctime ctime daylight gmtime localtime mktime strftime strptime struct_time "
 "timezone tzname tzset"},
{"time", EDITIONS_3,
 "CLOCK_BOOTTIME CLOCK_MONOTONIC CLOCK_MONOTONIC_RAW CLOCK_PROCESS_CPUTIME_ID CLOCK_REALTIME "
 "CLOCK_THREAD_CPUTIME_ID clock_getres clock_gettime clock_gettime_ns clock_settime "
 "clock_settime_ns get_clock_info pthread_getcpuclockid thread_time thread_time_ns"},
{"time", EDITION_MODERN, "CLOCK_TAI"},
{"time", EDITION_CLASSIC, "accept2dyear"},
{"copy", 0, "Error dispatch_table error"},
{"copy", EDITION_MODERN, "replace"},
{"copy", EDITION_CLASSIC, "PyStringMap name t weakref"},
{"operator", 0, "attrgetter concat countOf iconcat indexOf methodcaller"},
{"operator", EDITIONS_3, "length_hint"},
{"operator", EDITION_MODERN, "call is_none is_not_none"},
{"operator", EDITION_CLASSIC,
 "delslice getslice irepeat isCallable isMappingType isNumberType isSequenceType repeat "
 "sequenceIncludes setslice"},
{"gc", 0,
 "DEBUG_COLLECTABLE DEBUG_LEAK DEBUG_SAVEALL DEBUG_STATS DEBUG_UNCOLLECTABLE garbage get_count "
 "get_debug get_objects get_referents get_referrers get_threshold is_tracked set_debug "
 "set_threshold"},
{"gc", EDITIONS_3, "callbacks freeze get_freeze_count get_stats unfreeze"},
{"gc", EDITION_MODERN, "is_finalized"},
{"gc", EDITION_CLASSIC, "DEBUG_INSTANCES DEBUG_OBJECTS"},
{"dis", 0,
 "EXTENDED_ARG HAVE_ARGUMENT cmp_op disco distb findlabels findlinestarts hascompare hasconst "
 "hasfree hasjabs hasjrel haslocal hasname opmap opname sys types"},
{"dis", EDITIONS_3,
 "Bytecode COMPILER_FLAG_NAMES Instruction code_info collections get_instructions io "
 "pretty_flags show_code stack_effect"},
{"dis", EDITION_MODERN,
 "ArgResolver BINARY_OP CACHE CALL_INTRINSIC_1 CALL_INTRINSIC_2 CONTAINS_OP CONVERT_VALUE "
 "END_ASYNC_FOR ENTER_EXECUTOR FOR_ITER FUNCTION_ATTR_FLAGS Formatter IMPORT_NAME IS_OP "
 "JUMP_BACKWARD LOAD_ATTR LOAD_COMMON_CONSTANT LOAD_FAST_BORROW_LOAD_FAST_BORROW "
 "LOAD_FAST_LOAD_FAST LOAD_GLOBAL LOAD_SMALL_INT LOAD_SPECIAL LOAD_SUPER_ATTR Positions SEND "
 "SET_FUNCTION_ATTRIBUTE STORE_FAST_LOAD_FAST STORE_FAST_STORE_FAST UNKNOWN deoptmap "
 "get_executor hasarg hasexc hasjump main name op print_instructions"},
{"dis", EDITION_EARLY, "FORMAT_VALUE hasnargs"},
{"dis", EDITION_CLASSIC, "disassemble_string"},
{"functools", 0,
 "WRAPPER_ASSIGNMENTS WRAPPER_UPDATES cmp_to_key partial total_ordering update_wrapper"},
{"functools", EDITIONS_3,
 "RLock get_cache_token lru_cache namedtuple partialmethod recursive_repr singledispatch"},
{"functools", EDITION_MODERN,
 "FunctionType GenericAlias MappingProxyType MethodType Placeholder UnionType cache "
 "cached_property itemgetter singledispatchmethod"},
{"itertools", 0,
 "chain combinations combinations_with_replacement compress cycle dropwhile groupby islice "
 "permutations product repeat starmap takewhile tee"},
{"itertools", EDITIONS_3, "accumulate filterfalse zip_longest"},
{"itertools", EDITION_MODERN, "batched pairwise"},
{"itertools", EDITION_CLASSIC, "ifilter ifilterfalse imap izip izip_longest"},
{"__future__", 0,
 "CO_FUTURE_ABSOLUTE_IMPORT CO_FUTURE_DIVISION CO_FUTURE_PRINT_FUNCTION "
 "CO_FUTURE_UNICODE_LITERALS CO_FUTURE_WITH_STATEMENT CO_GENERATOR_ALLOWED CO_NESTED "
 "all_feature_names"},
{"__future__", EDITIONS_3,
 "CO_FUTURE_ANNOTATIONS CO_FUTURE_BARRY_AS_BDFL CO_FUTURE_GENERATOR_STOP barry_as_FLUFL"},
{"builtins __builtin__", 0, "__builtins__ __file__"},
{"builtins __builtin__", EDITION_EARLY, "__annotations__"},
