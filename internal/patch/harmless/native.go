package harmless

import "github.com/baem-dev/baem/internal/source"

// native is for C and C++. The members of a harmless type are harmless.
var native = vocabulary{
	doubted: func(files []File) func(File, int) bool {
		isForeign := foreignTo(files, nativeNames)
		return func(f File, i int) bool {
			// These may be variables, or functions that overload the library's.
			isOverloaded := has("remove rename unlink rmdir truncate system link kill open", f.At(i)) && f.At(i+1) == "("
			return !isMember(f, i) && !isIgnoredDirective(f, i) && (isOverloaded || isForeign(f, i))
		}
	},
	guarded: "ofstream fstream filebuf filesystem fopen freopen asm extern",
	exits:   "open",
	uses: []source.Phrase{
		"fopen|freopen|open ( " + scratchFile + " ,|)",
		"fopen_s|freopen_s ( & $rest , " + scratchFile + " ,",
		"ofstream|fstream /\\w+/ ( " + scratchFile + " ,|)",
		"ofstream|fstream /\\w+/ ;",
		`system ( "exit" )`, // what is left of system("pause")
		"remove ( /\\w+/ . begin ( ) ,",
	},
}

// isIgnoredDirective reports whether a token is on a preprocessor line that runs nothing.
func isIgnoredDirective(f File, i int) bool {
	if !f.Tokens[i].Directive {
		return false
	}
	for i > 0 && !f.Tokens[i].StartsLine {
		i--
	}
	return f.At(i+1) != "define"
}

const nativeNames = `
	auto bool break case catch char class const constexpr continue decltype default define delete do double else enum
	explicit false final float for friend goto if inline int long mutable namespace new noexcept nullptr operator
	override private protected public register return short signed sizeof static static_cast const_cast struct switch
	template this throw true try typedef typename union unsigned using virtual void volatile while and or not xor _Bool
	size_t ssize_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t __int64 clock_t time_t FILE
	NULL EOF INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX EXIT_SUCCESS EXIT_FAILURE CLOCKS_PER_SEC __VA_ARGS__ __LINE__

	stdin stdout stderr scanf scanf_s sscanf fscanf printf printf_s sprintf snprintf fprintf getchar getchar_unlocked
	getc fgetc gets fgets fread putchar putc fputc puts fputs fwrite fflush fclose feof setbuf setvbuf perror getch _getch
	malloc calloc realloc free exit abort assert atoi atol atoll strtol qsort bsearch rand srand time clock Sleep sleep
	memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strtok
	abs labs llabs fabs sqrt pow floor ceil round isdigit isalpha isspace toupper tolower

	std cin cout cerr clog endl flush ws ios ios_base sync_with_stdio istream ostream ifstream getline setw setfill
	stringstream istringstream ostringstream string npos to_string stoi stol stoll
	array vector deque list forward_list queue priority_queue stack map multimap set multiset unordered_map unordered_set
	bitset pair tuple optional nullopt function initializer_list iterator const_iterator reverse_iterator size_type hash
	make_pair make_tuple tie get ignore unique_ptr shared_ptr make_unique make_shared numeric_limits less greater
	move swap min max minmax begin end size next prev advance distance back_inserter exception runtime_error out_of_range
	sort stable_sort reverse rotate unique fill fill_n copy iota accumulate count count_if find find_if remove_if erase
	any_of all_of none_of for_each transform lower_bound upper_bound binary_search min_element max_element ranges`
